import type { Messages, UptimeKey } from '@portal/shared-contracts/i18n';

export default {
  'uptime.title': '在线率',
  'uptime.summary': '最近 {{days}} 天为 {{percent}}',
  'uptime.day': '{{day}}：{{percent}}，中断 {{time}}',
  'uptime.day-well': '{{day}}：无故障',
  'uptime.day-unknown': '{{day}}：未监控',
  'uptime.alerts': '本站点的告警',
  'uptime.report': '月度健康报告',
} satisfies Messages<UptimeKey>;
