import { FormDialog } from '@portal/shared-ui/dialog';
import type { ReactNode } from 'react';

interface ConfirmDialogProps {
  title: string;
  prompt: string;
  submitLabel: string;
  action: () => Promise<unknown>;
  onClose: () => void;
}

/** Asks before something that can't be undone. */
export default function ConfirmDialog({
  prompt,
  action,
  ...dialog
}: ConfirmDialogProps): ReactNode {
  return (
    <FormDialog {...dialog} danger onSubmit={action}>
      <p>{prompt}</p>
    </FormDialog>
  );
}
