import { CUSTOMER_FIELD_LENGTHS } from '@portal/shared-contracts/customers';
import type { Site } from '@portal/shared-contracts/customers';
import { Alert } from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Field, Input } from '@portal/shared-ui/form';
import { Stack, useWrite } from '@portal/shared-ui/page';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import styles from './site.module.css';

interface NotesDialogProps {
  /** Stays up to date while the dialog is open. */
  site: Site;
  onClose: () => void;
}

export default function NotesDialog({ site, onClose }: NotesDialogProps): ReactNode {
  const t = useT();
  const write = useWrite();
  const [original] = useState(site.notes);
  const { id, name, address, timezone } = site;

  return (
    <FormDialog
      title={t('site.notes-edit')}
      submitLabel={t('ui.save')}
      initialValues={{ notes: original }}
      onClose={onClose}
      onSubmit={({ notes }: Pick<Site, 'notes'>) =>
        write('PUT /cf/v1/dealer-management/sites/{id}', {
          params: { id },
          body: { name, address, timezone, notes },
        })
      }
    >
      <Stack>
        {site.notes !== original && (
          <Alert
            type="warning"
            title={t('site.notes-changed')}
            description={<p className={styles.notes}>{site.notes}</p>}
          />
        )}
        <Field
          name="notes"
          label={t('site.notes')}
          extra={t('site.notes-hint')}
          rules={[{ max: CUSTOMER_FIELD_LENGTHS.notes }]}
        >
          <Input.TextArea autoFocus rows={8} />
        </Field>
      </Stack>
    </FormDialog>
  );
}
