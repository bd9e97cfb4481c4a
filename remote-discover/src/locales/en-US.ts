import type { DiscoverKey, Messages } from '@portal/shared-contracts/i18n';

export default {
  'discover.title': 'Discover',
  'discover.description':
    'Offers, sales and marketing resources, and how-to guides from the field.',
  'discover.welcome': 'Welcome. Devices, alerts, licenses and revenue all start with a customer.',
  'discover.status': 'Status',

  'resources.label': 'Resources and guides',
  'resources.search': 'Search resources and guides',
  'resources.kind': 'Kind',
  'resources.empty': 'Nothing to read yet',
  'resources.empty-hint': 'Resources appear here when Kestrel publishes them.',
  'resources.updated': 'Updated {{date}}',

  'carousel.label': '{{days}}-day free trial',
  'carousel.previous': 'Previous slide',
  'carousel.next': 'Next slide',
  'carousel.slide': 'Slide {{number}} of {{total}}',
  'carousel.try.title': 'Let customers try Core\u00a0AI on their own cameras',
  'carousel.try.text':
    'People and vehicle detection for {{days}} days, with no card and nothing taken from your pool.',
  'carousel.scale.title': 'Cover a whole site in one request',
  'carousel.scale.text':
    'Start up to {{max}} trials at once. Any unlicensed camera that has reported in gets one.',
  'carousel.convert.title': 'Convert whenever you are ready',
  'carousel.convert.text':
    'The paid term starts when you assign it, and we remind you a week before the trial ends.',
  'carousel.candidates_one': '{{count}} of your cameras can start a trial today.',
  'carousel.candidates': '{{count}} of your cameras can start a trial today.',

  'trials.title': 'Free trials',
  'trials.description': 'Core AI for {{days}} days, once for each camera.',
  'trials.view': 'View trials',
  'trials.search': 'Search camera, serial or customer',
  'trials.empty': 'No trials yet',
  'trials.empty-hint': 'A camera can start its trial as soon as it has reported in.',
  'trial.request': 'Request free trials',
  'trial.camera': 'Camera',
  'trial.cameras': 'Cameras',
  'trial.customer': 'Customer',
  'trial.all-customers': 'All customers',
  'trial.last-day': 'Last day',
  'trial.days-left_one': '{{count}} day left',
  'trial.days-left': '{{count}} days left',
  'trial.ends-today': 'Ends today',
  'trial.convert': 'Convert to paid',
  'trial.rules': "Each camera gets one trial, ever. It starts now, and can't be undone or moved.",
  'trial.none':
    'No camera here can start a trial. One must be unlicensed, have reported in, and never have had a trial.',
  'trial.select-all': 'Select all {{count}}',
  'trial.first-only':
    'A request takes up to {{max}} cameras, so these are the first {{max}}. Choose a customer to see others.',
  'trial.submit_one': 'Start {{count}} trial',
  'trial.submit': 'Start {{count}} trials',
  'trial.started_one': '{{count}} trial started',
  'trial.started': '{{count}} trials started',

  'deals.title': 'Deal registration',
  'deals.description': 'Tell Kestrel about a prospect early, so that it counts as yours.',
  'deals.view': 'View deals',
  'deals.search': 'Search company or contact',
  'deals.empty': 'No deals yet',
  'deal.register': 'Register a deal',
  'deal.register-anyway': 'Register anyway',
  'deal.registered': 'Deal registered',
  'deal.company': 'Company',
  'deal.contact': 'Contact',
  'deal.email': 'Email',
  'deal.cameras': 'Cameras',
  'deal.expected-close': 'Expected close',
  'deal.note': 'Note (optional)',
  'deal.registered-on': 'Registered',
  'deal.duplicate': 'Possible duplicate',
  'deal.close': 'Close deal',
  'deal.close-title': 'Close the deal with {{company}}',
  'deal.outcome': 'Outcome',
  'deal.in-review-hint':
    "A deal can be won only once it is approved. A closed deal can't be reopened.",
  'deal.close-hint': "A closed deal can't be reopened.",

  'subscription.title': 'Earn every month',
  'subscription.text':
    'Customers subscribe by the camera, and your share arrives with every payment.',
  'subscription.action': 'Open Customer Subscription',
} satisfies Messages<DiscoverKey>;
