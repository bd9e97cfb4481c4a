import type { Customer, Site } from '@portal/shared-contracts/customers';
import { placeFilters } from '@portal/shared-ui/list';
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
  return placeFilters({ customer: t('alert.customer'), site: t('alert.site') });
}
