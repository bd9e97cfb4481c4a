import type { Messages, UptimeKey } from '@portal/shared-contracts/i18n';

export default {
  'uptime.title': 'Uptime',
  'uptime.summary': '{{percent}} over the last {{days}} days',
  'uptime.day': '{{day}}: {{percent}}, down for {{time}}',
  'uptime.day-well': '{{day}}: no outage',
  'uptime.day-unknown': '{{day}}: not monitored',
  'uptime.alerts': 'Alerts at this site',
  'uptime.report': 'Monthly health report',
} satisfies Messages<UptimeKey>;
