import { words } from '@portal/shared-contracts/i18n';
import type { Navigation } from '@portal/shared-contracts/routes';

export default {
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
        { path: '/revenue/month-end', label: words('Month End', '月末结算') },
        { path: '/revenue/coupon', label: words('Promotion Code', '促销码') },
      ],
    },
  ],
  screens: [
    { path: '/revenue/coupon/create', label: words('Create promotion code', '创建促销码') },
  ],
  reads: {
    '/revenue/settings': ['/cf/v1/dealer-management/payment_account'],
    '/revenue/subscription': [
      '/cf/v1/dealer-management/subscriptions?sort=-created_at&page=1&limit=20',
      '/cf/v1/dealer-management/payment_account',
      '/cf/v1/dealer-management/plans?limit=200',
    ],
    '/revenue/history': [
      '/cf/v1/dealer-management/payments?sort=-posted_at&page=1&limit=20',
      '/cf/v1/dealer-management/payment_account',
      '/cf/v1/dealer-management/statements',
    ],
  },
} satisfies Navigation;
