import { onDemand } from '@portal/shared-ui/core';
import { DialogButton } from '@portal/shared-ui/page';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../locales';

const RenewDialog = onDemand(() => import('./RenewDialog'));

export function RenewButton({ customerId }: { customerId?: string }): ReactNode {
  return (
    <DialogButton
      icon={<RefreshCw />}
      dialog={(close) => <RenewDialog customerId={customerId} onClose={close} />}
    >
      {useT()('renew.open')}
    </DialogButton>
  );
}
