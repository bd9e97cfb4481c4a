import { useSearchParams } from '@portal/shared-ui/core';
import { useRead } from '@portal/shared-ui/page';

/** Whether the list is filtered to a customer, or a site, whose alerts the dealer may not see. */
export function useIsRestricted(): boolean {
  const [parameters] = useSearchParams();
  const customerId = parameters.get('customerId') ?? '';
  const siteId = parameters.get('siteId') ?? '';
  const customer = useRead(
    'GET /cf/v1/dealer-management/customers/{id}',
    { params: { id: customerId } },
    { enabled: !!customerId, live: ['customers'] },
  );
  const sites = useRead(
    'GET /cf/v1/dealer-management/sites',
    { query: { id: siteId } },
    { enabled: !!siteId, live: ['customers'] },
  );
  return customer.data?.access === 'restricted' || sites.data?.results[0]?.health === 'restricted';
}
