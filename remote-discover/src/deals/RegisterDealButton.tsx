import { onDemand } from '@portal/shared-ui/core';
import { DialogButton } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';

const DealDialog = onDemand(() => import('./DealDialog'));

export function RegisterDealButton({ type }: { type?: 'primary' }): ReactNode {
  return (
    <DialogButton type={type} dialog={(close) => <DealDialog onClose={close} />}>
      {useT()('deal.register')}
    </DialogButton>
  );
}
