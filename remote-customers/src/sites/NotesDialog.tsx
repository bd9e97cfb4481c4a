import { CUSTOMER_FIELD_LENGTHS } from '@portal/shared-contracts/customers';
import type { Site } from '@portal/shared-contracts/customers';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Field, Input } from '@portal/shared-ui/form';
import { useEdit, useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';

interface NotesDialogProps {
  site: Site;
  onClose: () => void;
}

export default function NotesDialog({ site, onClose }: NotesDialogProps): ReactNode {
  const t = useT();
  const write = useWrite();
  const edit = useEdit(site);
  const { id, name, address, timezone } = site;

  return (
    <FormDialog
      title={t('site.notes-edit')}
      submitLabel={t('ui.save')}
      initialValues={edit.initialValues}
      onClose={onClose}
      onSubmit={({ notes }: Pick<Site, 'notes'>) =>
        edit.save({ notes }, (original) =>
          write('PUT /cf/v1/dealer-management/sites/{id}', {
            params: { id },
            body: { name, address, timezone, notes, original },
          }),
        )
      }
    >
      <Field
        name="notes"
        label={t('site.notes')}
        extra={t('site.notes-hint')}
        rules={[{ max: CUSTOMER_FIELD_LENGTHS.notes }]}
      >
        <Input.TextArea autoFocus rows={8} />
      </Field>
    </FormDialog>
  );
}
