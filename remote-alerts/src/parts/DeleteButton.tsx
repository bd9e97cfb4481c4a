import { onDemand } from '@portal/shared-ui/core';
import { DialogButton } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';

const ConfirmDialog = onDemand(() => import('./ConfirmDialog'));

interface DeleteButtonProps {
  title: string;
  prompt: string;
  action: () => Promise<unknown>;
}

export function DeleteButton(props: DeleteButtonProps): ReactNode {
  const label = useT()('ui.delete');
  return (
    <DialogButton
      danger
      dialog={(close) => <ConfirmDialog {...props} submitLabel={label} onClose={close} />}
    >
      {label}
    </DialogButton>
  );
}
