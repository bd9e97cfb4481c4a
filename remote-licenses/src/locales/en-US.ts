import type { LicensesKey, Messages } from '@portal/shared-contracts/i18n';

export default {
  'pool.title': 'License Pool',
  'pool.description': 'What you own, by type and term. A term starts when the license is assigned.',
  'pool.search': 'Search license or SKU',
  'pool.empty': 'The pool is empty',
  'pool.empty-hint': 'Licenses that your organization acquires are counted here.',
  'pool.available': 'Available',
  'pool.assigned': 'Assigned',
  'pool.expired': 'Expired',
  'pool.void': 'Void',
  'pool.acquired': 'Acquired',

  'license.name': 'License',
  'license.type': 'Type',
  'license.term': 'Duration',
  'license.years_one': '{{count}} year',
  'license.years': '{{count}} years',
} satisfies Messages<LicensesKey>;
