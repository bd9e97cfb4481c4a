import { MAX_NOTE_LENGTH } from '@portal/shared-contracts/rules';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Field, Input } from '@portal/shared-ui/form';
import { useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { idsOf } from './action-dialog';
import type { ActionDialogProps } from './action-dialog';

export default function NoteDialog({ alerts, ...dialog }: ActionDialogProps): ReactNode {
  const t = useT();
  const write = useWrite();
  return (
    <FormDialog
      {...dialog}
      title={t('note.title', { count: alerts.length })}
      submitLabel={t('action.note')}
      onSubmit={({ note }: { note: string }) =>
        write('POST /cf/v1/dealer-management/alerts/notes', { body: { ids: idsOf(alerts), note } })
      }
    >
      <Field
        name="note"
        label={t('event.note')}
        extra={t('note.hint')}
        rules={[{ required: true, whitespace: true }, { max: MAX_NOTE_LENGTH }]}
      >
        <Input.TextArea rows={4} autoFocus />
      </Field>
    </FormDialog>
  );
}
