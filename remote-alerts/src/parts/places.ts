import type { Customer, Site } from '@portal/shared-contracts/customers';
import type { FilterOf } from '@portal/shared-ui/list';
import { useT } from '../locales';

export const customerSource = {
  operation: 'GET /cf/v1/dealer-management/customers',
  labelOf: ({ name }: Customer) => name,
} as const;

export const siteSource = (customerId?: string) =>
  ({
    operation: 'GET /cf/v1/dealer-management/sites',
    query: { customerId },
    labelOf: (site: Site) => (customerId ? site.name : `${site.name} · ${site.customer_name}`),
  }) as const;

export function usePlaceFilters(): FilterOf<'GET /cf/v1/dealer-management/maintenance_windows'>[] {
  const t = useT();
  return [
    {
      kind: 'record',
      name: 'customerId',
      label: t('alert.customer'),
      resets: ['siteId'],
      source: () => customerSource,
    },
    {
      kind: 'record',
      name: 'siteId',
      label: t('alert.site'),
      source: ({ customerId }) => siteSource(customerId),
    },
  ];
}
