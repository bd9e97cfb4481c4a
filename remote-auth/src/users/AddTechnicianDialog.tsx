import type { InputOf } from '@portal/shared-contracts/api';
import type { Member } from '@portal/shared-contracts/team';
import { useLanguage, useToast } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { RecordSelect } from '@portal/shared-ui/fields';
import { Checkbox, Field, useWatch } from '@portal/shared-ui/form';
import { useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { LanguageField } from '../fields/LocaleFields';
import { EmailField, NameFields } from '../fields/PersonFields';
import { useT } from '../locales';
import { useWording } from './wording';

const ADD = 'POST /cf/v1/dealer-management/technicians';

function CustomerFields(): ReactNode {
  const t = useT();
  const w = useWording();
  const hasAll = useWatch<boolean | undefined>('all_customers');
  return (
    <>
      {!hasAll && (
        <Field
          name="customer_ids"
          label={w('access')}
          rules={[{ required: true, type: 'array', message: t('technician.customer-required') }]}
        >
          <RecordSelect
            mode="multiple"
            popupMatchSelectWidth
            operation="GET /cf/v1/dealer-management/customers"
            labelOf={({ name }) => name}
          />
        </Field>
      )}
      <Field name="all_customers" valuePropName="checked">
        <Checkbox>{w('all-and-future')}</Checkbox>
      </Field>
    </>
  );
}

export default function AddTechnicianDialog({ onClose }: { onClose: () => void }): ReactNode {
  const w = useWording();
  const toast = useToast();
  const write = useWrite();

  return (
    <FormDialog<InputOf<typeof ADD>['body'], Member>
      title={w('add')}
      submitLabel={w('invite')}
      initialValues={{ lang: useLanguage() }}
      onSubmit={(body) => write(ADD, { body })}
      onDone={({ email }) => toast.success(w('invited', { email }))}
      onClose={onClose}
    >
      <NameFields />
      <EmailField />
      <CustomerFields />
      <LanguageField label={w('mail-language')} />
    </FormDialog>
  );
}
