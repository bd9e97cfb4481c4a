import { onDemand } from '@portal/shared-ui/core';
import { DialogButton } from '@portal/shared-ui/page';
import { Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../locales';

const RedeemDialog = onDemand(() => import('./RedeemDialog'));

export function RedeemButton(): ReactNode {
  return (
    <DialogButton icon={<Ticket />} dialog={(close) => <RedeemDialog onClose={close} />}>
      {useT()('redeem.title')}
    </DialogButton>
  );
}
