import type { InputOf } from '@portal/shared-contracts/api';
import { MAX_LICENSE_QUANTITY } from '@portal/shared-contracts/licenses';
import { MAX_NOTE_LENGTH } from '@portal/shared-contracts/rules';
import { useToast } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { InputNumber } from '@portal/shared-ui/fields';
import { Field, Input, useForm } from '@portal/shared-ui/form';
import { useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { LicenseField, PlaceFields } from '../parts/fields';

const RAISE = 'POST /cf/v1/dealer-management/license_requests';

export default function RaiseDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useT();
  const toast = useToast();
  const write = useWrite();
  const [form] = useForm<InputOf<typeof RAISE>['body']>();

  return (
    <FormDialog
      form={form}
      title={t('request.new')}
      submitLabel={t('request.send')}
      initialValues={{ quantity: 1 }}
      onClose={onClose}
      onSubmit={(body) => write(RAISE, { body })}
      onDone={() => toast.success(t('request.sent'))}
    >
      <PlaceFields form={form} />
      <LicenseField />
      <Field name="quantity" label={t('license.quantity')} rules={[{ required: true }]}>
        <InputNumber min={1} max={MAX_LICENSE_QUANTITY} precision={0} />
      </Field>
      <Field
        name="note"
        label={t('license.optional', { label: t('license.note') })}
        rules={[{ max: MAX_NOTE_LENGTH }]}
      >
        <Input.TextArea rows={3} />
      </Field>
    </FormDialog>
  );
}
