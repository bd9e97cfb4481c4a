import { words } from '@portal/shared-contracts/i18n';
import type { Navigation } from '@portal/shared-contracts/routes';

export default {
  paths: [
    { path: '/alerts', access: 'deviceHealth' },
    { path: '/alerts/rules', access: 'alertRules' },
    { path: '/alerts/notifications', access: 'handleAlerts' },
    { path: '/work-orders', access: 'workOrders' },
    { path: '/work-orders/new', access: 'editWorkOrders' },
    { path: '/my-jobs', access: 'editWorkOrders' },
  ],
  menu: [
    {
      path: '/alerts',
      label: words('Device Health Alerts', '设备健康告警'),
      order: 60,
      icon: 'Activity',
      badge: { operation: 'GET /cf/v1/dealer-management/alerts/unread', topic: 'alerts' },
    },
    { path: '/work-orders', label: words('Work Orders', '工单'), order: 62, icon: 'Wrench' },
    { path: '/my-jobs', label: words('My Jobs', '我的任务'), order: 64, icon: 'Truck' },
  ],
  screens: [
    { path: '/alerts/rules', label: words('Alert rules', '告警规则') },
    { path: '/alerts/on-duty', label: words('On duty', '值班') },
    { path: '/work-orders/board', label: words('Dispatch board', '调度看板') },
    { path: '/work-orders/new', label: words('New work order', '新建工单') },
    { path: '/alerts/maintenance', label: words('Maintenance', '维护时段') },
    { path: '/alerts/reports', label: words('Monthly reports', '月度报告') },
    { path: '/alerts/notifications', label: words('My notifications', '我的通知') },
  ],
  reads: {
    '/alerts': [
      '/cf/v1/dealer-management/alerts?state=open&sort=-severity&incidents=collapsed&page=0&limit=20',
    ],
    '/alerts/{id}': ['/cf/v1/dealer-management/alerts/{id}'],
    '/work-orders': ['/cf/v1/dealer-management/work_orders?sort=-number&page=1&limit=20'],
    '/work-orders/{id}': ['/cf/v1/dealer-management/work_orders/{id}'],
  },
} satisfies Navigation;
