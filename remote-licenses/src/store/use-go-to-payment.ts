import { isGatewayPath } from '@portal/shared-contracts/api';
import type { Order } from '@portal/shared-contracts/orders';
import { licenseLinks } from '@portal/shared-contracts/routes';
import { useNavigate } from '@portal/shared-ui/core';

/** Leaves for the provider's page, or shows the order if there is nothing to pay. */
export function useGoToPayment(): (order: Order) => void {
  const navigate = useNavigate();
  return ({ id, payment_url }) => {
    if (!payment_url) return void navigate(licenseLinks.order(id));
    const { pathname, href } = new URL(payment_url);
    // The sandbox opens under the host name in use, which is where the session is.
    location.assign(isGatewayPath(pathname) ? pathname : href);
  };
}
