import { licenseLinks } from '@portal/shared-contracts/routes';
import { LinkButton, onDemand, useCan } from '@portal/shared-ui/core';
import { DialogButton } from '@portal/shared-ui/page';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../locales';

const RenewDialog = onDemand(() => import('./RenewDialog'));

/** Buyers renew by customer and with prices. Technicians renew what the pool can cover. */
export function RenewButton({ customerId }: { customerId?: string }): ReactNode {
  const label = useT()('renew.open');
  if (useCan('purchases')) {
    return (
      <LinkButton icon={<RefreshCw />} to={licenseLinks.renewals({ customerId })}>
        {label}
      </LinkButton>
    );
  }
  return (
    <DialogButton
      icon={<RefreshCw />}
      dialog={(close) => <RenewDialog customerId={customerId} onClose={close} />}
    >
      {label}
    </DialogButton>
  );
}
