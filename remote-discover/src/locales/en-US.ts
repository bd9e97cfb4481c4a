import type { DiscoverKey, Messages } from '@portal/shared-contracts/i18n';

export default {
  'discover.title': 'Discover',
  'discover.description': 'Sales and marketing resources, and how-to guides from the field.',

  'resources.label': 'Resources and guides',
  'resources.search': 'Search resources and guides',
  'resources.kind': 'Kind',
  'resources.empty': 'Nothing to read yet',
  'resources.empty-hint': 'Resources appear here when Kestrel publishes them.',
  'resources.updated': 'Updated {{date}}',
} satisfies Messages<DiscoverKey>;
