import type { CustomerDetail } from '@portal/shared-contracts/customers';
import { useRead } from '@portal/shared-ui/page';

/** For the parts of a page that is about something else, and that can wait for the customer. */
export function useCustomer(id: string): CustomerDetail | undefined {
  return useRead(
    'GET /cf/v1/dealer-management/customers/{id}',
    { params: { id } },
    { live: ['customers'] },
  ).data;
}
