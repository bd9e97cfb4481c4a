import { onDemand } from '@portal/shared-ui/core';
import { DialogButton } from '@portal/shared-ui/page';
import type { ComponentProps, ReactNode } from 'react';
import type { Confirmation } from './ConfirmDialog';

const ConfirmDialog = onDemand(() => import('./ConfirmDialog'));

interface ConfirmButtonProps extends Confirmation {
  button?: Omit<ComponentProps<typeof DialogButton>, 'dialog'>;
}

/** For an action that can't be undone: it says what will happen, and shows a refusal in place. */
export function ConfirmButton({ button, ...confirmation }: ConfirmButtonProps): ReactNode {
  return (
    <DialogButton
      {...button}
      dialog={(close) => <ConfirmDialog {...confirmation} onClose={close} />}
    >
      {button?.children ?? confirmation.label}
    </DialogButton>
  );
}
