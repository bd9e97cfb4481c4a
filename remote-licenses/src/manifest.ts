import { words } from '@portal/shared-contracts/i18n';
import type { Navigation } from '@portal/shared-contracts/routes';

export default {
  paths: [
    { path: '/request', access: 'licenseRequests' },
    { path: '/license', access: 'licenses' },
    { path: '/license/orders/assignment', access: 'assignLicenses' },
    { path: '/license/orders/renewals', access: 'purchases' },
    { path: '/license/orders/quotes', access: 'quotes' },
    { path: '/license/store', access: 'licenseStore' },
    { path: '/license/orders/history', access: 'purchases' },
  ],
  redirects: {
    '/license/orders': '/license/orders/usage',
    '/license/orders/history': '/license/orders/history/redemption',
  },
  menu: [
    { path: '/request', label: words('License Requests', '许可证申请'), order: 80, icon: 'Inbox' },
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
            { path: '/license/orders/history/license', label: words('Online Orders', '在线订单') },
          ],
        },
        { path: '/license/orders/assignment', label: words('License Assignment', '许可证分配') },
        { path: '/license/orders/renewals', label: words('Renewals', '续期') },
        { path: '/license/orders/quotes', label: words('Quotes', '报价单') },
      ],
    },
  ],
  reads: {
    '/request': ['/cf/v1/dealer-management/license_requests?sort=-created_at&page=1&limit=20'],
    '/license/store': [
      '/cf/v1/dealer-management/products?sort=sku&page=1&limit=20',
      '/cf/v1/dealer-management/cart',
    ],
    '/license/orders/usage': ['/cf/v1/dealer-management/license_pool?sort=sku&page=1&limit=20'],
    '/license/orders/assignment': [
      '/cf/v1/dealer-management/camera_licenses?sort=ends_on&page=1&limit=20',
    ],
    '/license/orders/renewals': [
      '/cf/v1/dealer-management/customer_renewals?sort=ends_on&page=1&limit=20',
    ],
    '/license/orders/quotes': ['/cf/v1/dealer-management/quotes?sort=-number&page=1&limit=20'],
  },
} satisfies Navigation;
