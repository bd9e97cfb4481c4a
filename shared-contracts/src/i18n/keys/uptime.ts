export type UptimeKey =
  | 'uptime.title'
  | 'uptime.summary'
  | 'uptime.day'
  | 'uptime.day-well'
  | 'uptime.day-unknown'
  | 'uptime.alerts'
  | 'uptime.report';
