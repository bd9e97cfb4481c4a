import type { Gate } from '@portal/shared-contracts/access';
import type { CustomerLicensesKey, CustomersKey } from '@portal/shared-contracts/i18n';
import { lazy } from 'react';
import type { ComponentType } from 'react';
import { CustomerSites } from '../sites/CustomerSites';
import type { CustomerProps } from './LoadedCustomer';

interface CustomerTab {
  /** The last part of its address. The first tab has none. */
  slug?: string;
  label: CustomersKey | CustomerLicensesKey;
  gate?: Gate;
  Content: ComponentType<CustomerProps>;
}

export const CUSTOMER_TABS: readonly CustomerTab[] = [
  { label: 'customer.sites', Content: CustomerSites },
  {
    slug: 'devices',
    label: 'customer.devices',
    gate: 'devices',
    Content: lazy(() => import('./DevicesTab')),
  },
  {
    slug: 'contacts',
    label: 'contact.title',
    Content: lazy(() => import('../contacts/ContactsTab')),
  },
  {
    slug: 'licenses',
    label: 'licenses.title',
    gate: 'licenses',
    Content: lazy(() => import('../licenses/LicensesTab')),
  },
  { slug: 'access', label: 'customer.access', Content: lazy(() => import('../access/AccessTab')) },
  { slug: 'activity', label: 'activity.title', Content: lazy(() => import('./ActivityTab')) },
];
