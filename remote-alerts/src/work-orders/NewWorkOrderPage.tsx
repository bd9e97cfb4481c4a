import { workLinks } from '@portal/shared-contracts/routes';
import { useNavigate, useSearchParams } from '@portal/shared-ui/core';
import type { ReactNode } from 'react';
import NewWorkOrderDialog from './NewWorkOrderDialog';
import WorkListPage from './WorkListPage';

/** Where other remotes send a user, with the site and the device chosen. Behind the dialog is that site's work. */
export default function NewWorkOrderPage(): ReactNode {
  const navigate = useNavigate();
  const [parameters] = useSearchParams();
  const siteId = parameters.get('siteId') ?? undefined;
  return (
    <>
      <WorkListPage />
      <NewWorkOrderDialog
        siteId={siteId}
        deviceId={parameters.get('deviceId') ?? undefined}
        onClose={() => void navigate(workLinks.workOrders({ siteId }), { replace: true })}
      />
    </>
  );
}
