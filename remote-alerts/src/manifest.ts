import { words } from '@portal/shared-contracts/i18n';
import type { Navigation } from '@portal/shared-contracts/routes';

export default {
  paths: [
    { path: '/alerts', access: 'deviceHealth' },
    { path: '/alerts/rules', access: 'alertRules' },
  ],
  menu: [
    {
      path: '/alerts',
      label: words('Device Health Alerts', '设备健康告警'),
      order: 60,
      icon: 'Activity',
      badge: { operation: 'GET /cf/v1/dealer-management/alerts/unread', topic: 'alerts' },
    },
  ],
  screens: [
    { path: '/alerts/rules', label: words('Alert rules', '告警规则') },
    { path: '/alerts/on-duty', label: words('On duty', '值班') },
    { path: '/alerts/maintenance', label: words('Maintenance', '维护时段') },
    { path: '/alerts/reports', label: words('Monthly reports', '月度报告') },
    { path: '/alerts/notifications', label: words('My notifications', '我的通知') },
  ],
} satisfies Navigation;
