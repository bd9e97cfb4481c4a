import type { EndCustomerKey, Messages } from '../i18n';

export default {
  'alert.title': 'Alerts',
  'alert.rule': 'Alert rule',
  'alert.rule-name': 'Rule name',
  'alert.schedule': 'Schedule',
  'alert.intrusion': 'Intrusion',
  'alert.loitering': 'Loitering',
  'alert.line-crossing': 'Line crossing',
  'alert.person-of-interest': 'Person of interest',
  'alert.vehicle-of-interest': 'Vehicle of interest',

  'person.title': 'People',
  'person.tracking': 'People tracking',
  'person.first-name': 'First name',
  'person.last-name': 'Last name',
  'person.id': 'ID',
  'person.id-invalid': "The ID can't contain special characters",
  'person.last-seen': 'Last seen',

  'vehicle.title': 'Vehicles',
  'vehicle.tracking': 'Vehicle tracking',
  'vehicle.plate': 'License plate number',
  'vehicle.state': 'State',
  'vehicle.make': 'Make',
  'vehicle.color': 'Color',

  'archive.title': 'Archives',
  'archive.name': 'Title',
  'archive.notes': 'Notes',
  'archive.time-range': 'Time range',
  'archive.no-recordings': 'No recordings within this time range',

  'share.title': 'Share clip',
  'share.contact': 'Email address or phone number',
  'share.contact-invalid': 'Invalid email address or phone number',
  'share.validity': 'The link is valid for {{days}} days',
  'share.unavailable': "Sorry, the video or link you're trying to access is no longer available",

  'site.title': 'Sites',
  'site.name': 'Site name',
  'site.address': 'Address',
  'site.managers': 'Site managers',
  'site.managers-hint':
    'A site can have any number of managers. Users see the data of the sites they manage.',

  'user.title': 'Users',
  'user.invite': 'Invite user',
  'user.role': 'Role',
  'user.managed-sites': 'Managed sites',

  'notification.title': 'Notification rules',
  'notification.recipients': 'Recipients',
  'notification.email': 'Email',
  'notification.text-message': 'Text message',
  'notification.push': 'Push notification',
  'notification.phone-invalid': 'Enter 10 digits, with no spaces or dashes',
} satisfies Messages<EndCustomerKey>;
