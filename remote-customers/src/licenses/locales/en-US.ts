import type { CustomerLicensesKey, Messages } from '@portal/shared-contracts/i18n';

export default {
  'licenses.title': 'Licenses',
  'licenses.manage': 'Assign and renew',
  'licenses.assign': 'Assign a license',
  'licenses.manage-one': 'Renew, move or undo',
  'licenses.license': 'License',
  'licenses.camera': 'Camera',
  'licenses.status': 'Status',
  'licenses.search': 'Search camera or serial',
  'licenses.empty': 'No cameras yet',
  'licenses.expiring': 'Expiring in {{days}} days',
  'licenses.trial': 'Free trial',
  'licenses.through': 'Valid through {{day}}',
  'licenses.ended': 'Ended {{day}}',
  'licenses.none': 'This camera has no license.',

  'licenses.offer.covered': 'Every camera has a license or a trial.',
  'licenses.offer.lacking_one':
    '{{count}} camera has no license yet. You can also do this after the hand-over.',
  'licenses.offer.lacking':
    '{{count}} cameras have no license yet. You can also do this after the hand-over.',
  'licenses.offer.choose': 'Choose a license',
  'licenses.offer.option': '{{name}} · {{count}} available',
  'licenses.offer.assign_one': 'Assign {{count}} license',
  'licenses.offer.assign': 'Assign {{count}} licenses',
  'licenses.offer.short': 'This needs {{needed}}, but the pool has only {{available}}.',
  'licenses.offer.left-out': '{{reason}} Left out: {{cameras}}.',
  'licenses.offer.buy': 'Open the store',
  'licenses.offer.request': 'Request licenses',
  'licenses.offer.trial_one': 'Start a free trial on {{count}} camera',
  'licenses.offer.trial': 'Start a free trial on {{count}} cameras',
  'licenses.offer.trial-hint': "{{days}} days, once for each camera. It can't be undone.",
} satisfies Messages<CustomerLicensesKey>;
