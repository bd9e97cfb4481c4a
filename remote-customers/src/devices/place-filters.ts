import type { FilterOf } from '@portal/shared-ui/list';
import { useT } from './locales';

type PlaceFilter = FilterOf<'GET /cf/v1/dealer-management/devices'> &
  FilterOf<'GET /cf/v1/dealer-management/servers'>;

/** A filter by site, and one by customer unless the list is one customer's already. */
export function usePlaceFilters(fixedCustomerId?: string): PlaceFilter[] {
  const t = useT();
  const customer: PlaceFilter = {
    kind: 'record',
    name: 'customerId',
    label: t('devices.customer'),
    resets: ['siteId'],
    source: () => ({
      operation: 'GET /cf/v1/dealer-management/customers',
      labelOf: ({ name }: { name: string }) => name,
    }),
  };
  const site: PlaceFilter = {
    kind: 'record',
    name: 'siteId',
    label: t('devices.site'),
    source: ({ customerId = fixedCustomerId }: { customerId?: string }) => ({
      operation: 'GET /cf/v1/dealer-management/sites',
      query: { customerId },
      labelOf: (row: { name: string; customer_name: string }) =>
        customerId ? row.name : `${row.customer_name} · ${row.name}`,
    }),
  };
  return fixedCustomerId ? [site] : [customer, site];
}
