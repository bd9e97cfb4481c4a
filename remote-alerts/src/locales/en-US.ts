import type { AlertsKey, Messages } from '@portal/shared-contracts/i18n';

export default {
  'list.title': 'Device Health Alerts',
  'list.description': 'Outages at the sites that you may monitor, newest first.',
  'list.search': 'Search device, site or customer',
  'list.empty': 'No alerts',
  'list.empty-hint': 'When a monitored device goes down, it shows here.',

  'alert.name': 'Alert',
  'alert.type': 'Alert type',
  'alert.customer': 'Customer',
  'alert.site': 'Site',
  'alert.time': 'Time',
  'alert.site-time': '{{time}} at the site',
  'alert.device': 'Device info',
  'alert.contacts': 'Customer contacts',
  'alert.state': 'Status',
  'alert.open': 'Open',
  'alert.resolved': 'Resolved',
} satisfies Messages<AlertsKey>;
