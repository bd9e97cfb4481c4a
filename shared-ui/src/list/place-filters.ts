import type { Customer, Site } from '@portal/shared-contracts/customers';
import type { Filter } from './types';

export const customerFilter = (label: string): Filter<'customerId'> => ({
  kind: 'record',
  name: 'customerId',
  label,
  source: () => ({
    operation: 'GET /cf/v1/dealer-management/customers',
    labelOf: ({ name }: Customer) => name,
  }),
});

type PlaceFilter = Filter<'customerId' | 'siteId'>;

/** A customer filter, unless the customer is fixed, and a filter for that customer's sites. */
export function placeFilters(
  labels: { customer: string; site: string },
  fixedCustomerId?: string,
): PlaceFilter[] {
  const byCustomer = { ...customerFilter(labels.customer), resets: ['siteId'] } as PlaceFilter;
  const bySite: PlaceFilter = {
    kind: 'record',
    name: 'siteId',
    label: labels.site,
    source: ({ customerId = fixedCustomerId }) => ({
      operation: 'GET /cf/v1/dealer-management/sites',
      query: { customerId },
      labelOf: (site: Site) => (customerId ? site.name : `${site.name} · ${site.customer_name}`),
    }),
  };
  return fixedCustomerId ? [bySite] : [byCustomer, bySite];
}
