import { words } from '@portal/shared-contracts/i18n';
import type { Navigation } from '@portal/shared-contracts/routes';

export default {
  paths: [
    { path: '/dashboard', access: 'signedIn' },
    { path: '/customers', access: 'signedIn' },
    { path: '/customers/new', access: 'addCustomers' },
    { path: '/customers/devices', access: 'devices' },
    { path: '/customers/import', access: 'admin' },
  ],
  menu: [
    { path: '/dashboard', label: words('Dashboard', '仪表板'), order: 20, icon: 'LayoutDashboard' },
    { path: '/customers', label: words('Customers', '客户'), order: 30, icon: 'Building2' },
    { path: '/customers/sites', label: words('Sites', '站点'), order: 40, icon: 'MapPin' },
    { path: '/customers/devices', label: words('Devices', '设备'), order: 50, icon: 'Cctv' },
  ],
  screens: [
    { path: '/customers/new', label: words('New customer', '新建客户') },
    { path: '/customers/import', label: words('Import customers', '导入客户') },
    { path: '/customers/devices/upgrades', label: words('Upgrades', '固件升级') },
  ],
  reads: {
    '/dashboard': ['/cf/v1/dealer-management/dashboard'],
    '/customers': ['/cf/v1/dealer-management/customers?sort=name&page=1&limit=20'],
    '/customers/{id}': ['/cf/v1/dealer-management/customers/{id}'],
    '/customers/sites': ['/cf/v1/dealer-management/sites?sort=name&page=1&limit=20'],
    '/customers/devices': ['/cf/v1/dealer-management/devices?sort=name&page=1&limit=20'],
    '/customers/devices/device/{id}': ['/cf/v1/dealer-management/devices/{id}'],
  },
} satisfies Navigation;
