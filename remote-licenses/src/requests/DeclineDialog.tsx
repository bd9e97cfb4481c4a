import { MAX_NOTE_LENGTH } from '@portal/shared-contracts/rules';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Field, Input } from '@portal/shared-ui/form';
import { useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';

interface DeclineDialogProps {
  id: string;
  isOwn: boolean;
  onClose: () => void;
}

export default function DeclineDialog({ id, isOwn, onClose }: DeclineDialogProps): ReactNode {
  const t = useT();
  const write = useWrite();
  const label = t(isOwn ? 'request.withdraw' : 'request.decline');

  return (
    <FormDialog
      danger
      title={t(isOwn ? 'request.withdraw-title' : 'request.decline-title')}
      submitLabel={label}
      onClose={onClose}
      onSubmit={(body: { reason: string }) =>
        write('POST /cf/v1/dealer-management/license_requests/{id}/decline', {
          params: { id },
          body,
        })
      }
    >
      <Field
        name="reason"
        label={t('request.reason')}
        extra={!isOwn && t('request.reason-hint')}
        rules={[{ required: true, whitespace: true }, { max: MAX_NOTE_LENGTH }]}
      >
        <Input.TextArea autoFocus rows={3} />
      </Field>
    </FormDialog>
  );
}
