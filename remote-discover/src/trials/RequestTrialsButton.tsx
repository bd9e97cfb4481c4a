import { onDemand } from '@portal/shared-ui/core';
import { DialogButton } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';

const TrialDialog = onDemand(() => import('./TrialDialog'));

export function RequestTrialsButton(props: { size?: 'large'; className?: string }): ReactNode {
  return (
    <DialogButton {...props} type="primary" dialog={(close) => <TrialDialog onClose={close} />}>
      {useT()('trial.request')}
    </DialogButton>
  );
}
