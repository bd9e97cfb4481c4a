import type {
  AccessLevel,
  CustomerStage,
  CustomerWait,
  InstallStep,
  SiteHealth,
} from '../../customers';
import { segment, withQuery } from './address';

export const customerLinks = {
  dashboard: () => '/dashboard',
  customers: (
    filter: {
      stage?: CustomerStage;
      access?: AccessLevel;
      waiting?: CustomerWait;
      q?: string;
    } = {},
  ) => withQuery('/customers', filter),
  /** Without a tab, it opens on the customer's sites. */
  customer: (id: string, tab?: string) => `/customers/${segment(id)}${tab ? `/${tab}` : ''}`,
  newCustomer: () => '/customers/new',
  importCustomers: () => '/customers/import',
  installation: (id: string, step: InstallStep) => `/customers/${segment(id)}/install/${step}`,
  /** The customer's sites, narrowed to a name. `sitePage` is the site's own page. */
  site: (customerId: string, name: string) =>
    withQuery(`/customers/${segment(customerId)}`, { q: name }),
  sitePage: (id: string) => `/customers/sites/${segment(id)}`,
  sites: (filter: { health?: SiteHealth; q?: string } = {}) =>
    withQuery('/customers/sites', filter),
};
