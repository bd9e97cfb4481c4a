import type { CustomersKey, Messages } from '@portal/shared-contracts/i18n';

export default {
  'list.title': 'Customers',
  'list.description': 'The accounts that you install and look after.',
  'list.search': 'Search name, contact or city',
  'list.empty': 'No customers yet',
  'list.empty-hint': 'Customers appear here once they are installed or assigned to you.',

  'customer.name': 'Customer',
  'customer.contact': 'Primary contact',
  'customer.stage': 'Stage',
  'customer.access': 'Access',
  'customer.sites': 'Sites',
  'customer.cameras': 'Cameras',
  'customer.cameras-online': '{{online}} of {{total}} online',
  'customer.added': 'Added',
} satisfies Messages<CustomersKey>;
