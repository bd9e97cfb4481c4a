import { Button, onDemand } from '@portal/shared-ui/core';
import { useState } from 'react';
import type { ComponentProps, ReactNode } from 'react';
import type { Confirmation } from './ConfirmDialog';

const ConfirmDialog = onDemand(() => import('./ConfirmDialog'));

interface ConfirmButtonProps extends Confirmation {
  button?: ComponentProps<typeof Button>;
}

/** For an action that can't be undone: it says what will happen, and shows a refusal in place. */
export function ConfirmButton({ button, ...confirmation }: ConfirmButtonProps): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setIsAsking(true)}>
        {button?.children ?? confirmation.label}
      </Button>
      {isAsking && <ConfirmDialog {...confirmation} onClose={() => setIsAsking(false)} />}
    </>
  );
}
