import { words } from '@portal/shared-contracts/i18n';
import type { Navigation } from '@portal/shared-contracts/routes';

export default {
  paths: [
    { path: '/discover', access: 'signedIn' },
    { path: '/discover/deals', access: 'deals' },
  ],
  redirects: { '/': '/discover' },
  menu: [{ path: '/discover', label: words('Discover', '发现'), order: 10, icon: 'Compass' }],
  screens: [
    { path: '/discover/trials', label: words('Free trials', '免费试用'), gate: 'freeTrial' },
    { path: '/discover/deals', label: words('Deal registration', '商机报备') },
  ],
  reads: {
    '/discover': [
      '/cf/v1/dealer-management/resources?page=1&limit=20',
      '/cf/v1/dealer-management/customers?limit=1',
    ],
  },
} satisfies Navigation;
