import type { Digest } from '@portal/shared-contracts/alert-rules';
import type { ResultOf } from '@portal/shared-contracts/api';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Checkbox, Field, FieldRow, Input } from '@portal/shared-ui/form';
import { useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { PeopleSelect } from '../parts/PeopleSelect';
import { TimeZoneField } from '../parts/TimeZoneField';

interface DigestDialogProps {
  digest: ResultOf<'GET /cf/v1/dealer-management/alert_digest'>;
  onClose: () => void;
}

export default function DigestDialog({ digest, onClose }: DigestDialogProps): ReactNode {
  const t = useT();
  const write = useWrite();
  return (
    <FormDialog
      title={t('digest.title')}
      submitLabel={t('ui.save')}
      onClose={onClose}
      initialValues={{ ...digest, user_ids: digest.named.map(({ id }) => id) }}
      onSubmit={(body: Digest) => write('PUT /cf/v1/dealer-management/alert_digest', { body })}
    >
      <Field name="enabled" valuePropName="checked">
        <Checkbox>{t('digest.enabled')}</Checkbox>
      </Field>
      <FieldRow>
        <Field name="send_time" label={t('alert.time')} rules={[{ required: true }]}>
          <Input type="time" />
        </Field>
        <TimeZoneField />
      </FieldRow>
      <Field name="user_ids" label={t('rule.people')} extra={t('digest.people-hint')}>
        <PeopleSelect mode="multiple" known={digest.named} />
      </Field>
    </FormDialog>
  );
}
