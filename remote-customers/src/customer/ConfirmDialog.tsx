import { FormDialog } from '@portal/shared-ui/dialog';
import type { ReactNode } from 'react';

export interface Confirmation {
  /** Says what will happen, such as "Delete site". */
  label: string;
  consequence: string;
  action: () => Promise<unknown>;
  onDone?: () => void;
}

export default function ConfirmDialog({
  label,
  consequence,
  action,
  ...events
}: Confirmation & { onClose: () => void }): ReactNode {
  return (
    <FormDialog {...events} danger title={label} submitLabel={label} onSubmit={action}>
      <p>{consequence}</p>
    </FormDialog>
  );
}
