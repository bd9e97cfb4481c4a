import type { Messages, RevenueKey } from '@portal/shared-contracts/i18n';

export default {
  'plans.title': 'Subscription Plans',
  'plans.description': 'What customers pay, and what you keep, for each camera each month.',
  'plans.search': 'Search plans',
  'plans.empty': 'No plans yet',
  'plans.empty-hint': 'Plans appear here when Kestrel publishes them.',

  'plan.name': 'Plan',
  'plan.default': 'Default',
  'plan.price': 'Price',
  'plan.platform': "Platform's part",
  'plan.earnings': 'Your earnings',
} satisfies Messages<RevenueKey>;
