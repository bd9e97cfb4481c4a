import { words } from '@portal/shared-contracts/i18n';
import type { Navigation } from '@portal/shared-contracts/routes';

/** The paths and menu of the remotes that were built in format version 1, which had no manifest. It never changes. */
export const FORMAT_1_NAVIGATION: Partial<Record<string, Navigation>> = {
  'remote-discover': {
    paths: [{ path: '/discover', access: 'signedIn' }],
    redirects: { '/': '/discover' },
    menu: [{ path: '/discover', label: words('Discover', '发现'), order: 10, icon: 'Compass' }],
    screens: [
      { path: '/discover/trials', label: words('Free trials', '免费试用'), gate: 'freeTrial' },
      { path: '/discover/deals', label: words('Deal registration', '商机报备') },
    ],
  },
  'remote-customers': {
    paths: [
      { path: '/dashboard', access: 'signedIn' },
      { path: '/customers', access: 'signedIn' },
    ],
    menu: [
      {
        path: '/dashboard',
        label: words('Dashboard', '仪表板'),
        order: 20,
        icon: 'LayoutDashboard',
      },
      { path: '/customers', label: words('Customers', '客户'), order: 30, icon: 'Building2' },
    ],
    screens: [
      { path: '/customers/new', label: words('New customer', '新建客户') },
      { path: '/customers/sites', label: words('Sites', '站点') },
      { path: '/customers/devices', label: words('Devices', '设备') },
      { path: '/customers/devices/upgrades', label: words('Upgrades', '固件升级') },
    ],
  },
  'remote-alerts': {
    paths: [{ path: '/alerts', access: 'deviceHealth' }],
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
      { path: '/alerts/maintenance', label: words('Maintenance', '维护时段') },
      { path: '/alerts/reports', label: words('Monthly reports', '月度报告') },
      { path: '/alerts/notifications', label: words('My notifications', '我的通知') },
    ],
  },
  'remote-revenue': {
    paths: [{ path: '/revenue', access: 'revenue' }],
    redirects: { '/revenue': '/revenue/settings' },
    menu: [
      {
        path: '/revenue',
        label: words('Customer Subscription', '客户订阅'),
        order: 70,
        icon: 'CircleDollarSign',
        beta: true,
        children: [
          { path: '/revenue/settings', label: words('Connect and Enable', '连接并启用') },
          { path: '/revenue/subscription', label: words('Subscription Plans', '订阅方案') },
          { path: '/revenue/history', label: words('Payment History', '付款记录') },
          { path: '/revenue/coupon', label: words('Promotion Code', '促销码') },
        ],
      },
    ],
    screens: [
      { path: '/revenue/coupon/create', label: words('Create promotion code', '创建促销码') },
    ],
  },
  'remote-licenses': {
    paths: [
      { path: '/request', access: 'licenseRequests' },
      { path: '/license', access: 'signedIn' },
      { path: '/license/store', access: 'licenseStore' },
      { path: '/license/orders/history', access: 'admin' },
    ],
    redirects: {
      '/license/orders': '/license/orders/usage',
      '/license/orders/history': '/license/orders/history/redemption',
    },
    menu: [
      {
        path: '/request',
        label: words('License Requests', '许可证申请'),
        order: 80,
        icon: 'Inbox',
      },
      {
        path: '/license/store',
        label: words('License Store', '许可证商店'),
        order: 90,
        icon: 'ShoppingCart',
      },
      {
        path: '/license/orders',
        label: words('License Orders', '许可证订单'),
        order: 100,
        icon: 'KeyRound',
        children: [
          { path: '/license/orders/usage', label: words('License Pool', '许可证池') },
          {
            path: '/license/orders/history',
            label: words('Purchase History', '购买记录'),
            children: [
              {
                path: '/license/orders/history/redemption',
                label: words('Redeemed Key', '已兑换密钥'),
              },
              {
                path: '/license/orders/history/license',
                label: words('Online Orders', '在线订单'),
              },
            ],
          },
          { path: '/license/orders/assignment', label: words('License Assignment', '许可证分配') },
        ],
      },
    ],
  },
  'remote-auth': {
    paths: [
      { path: '/login', access: 'public' },
      { path: '/login/admin', access: 'public' },
      { path: '/login/sso', access: 'public' },
      { path: '/register', access: 'public' },
      { path: '/signup/info', access: 'public' },
      { path: '/signup/validate', access: 'public' },
      { path: '/status', access: 'public' },
      { path: '/user', access: 'signedIn' },
      { path: '/users', access: 'admin' },
    ],
    redirects: { '/signup/verify': '/login' },
    menu: [
      {
        path: '/users',
        label: words('Org Settings', '组织设置'),
        order: 200,
        icon: 'Settings',
        children: [
          { path: '/users', label: words('Users', '用户') },
          { path: '/users/activity', label: words('Activity', '操作记录') },
        ],
      },
    ],
    screens: [{ path: '/user/profile', label: words('Profile', '个人资料') }],
  },
};
