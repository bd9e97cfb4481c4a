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

/** A customer, and a site whose choices narrow to that customer's. */
export const placeFilters = (labels: {
  customer: string;
  site: string;
}): Filter<'customerId' | 'siteId'>[] => [
  { ...customerFilter(labels.customer), resets: ['siteId'] } as Filter<'customerId' | 'siteId'>,
  {
    kind: 'record',
    name: 'siteId',
    label: labels.site,
    source: ({ customerId }) => ({
      operation: 'GET /cf/v1/dealer-management/sites',
      query: { customerId },
      labelOf: (site: Site) => (customerId ? site.name : `${site.name} · ${site.customer_name}`),
    }),
  },
];
