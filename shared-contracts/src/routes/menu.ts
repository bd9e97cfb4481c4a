import type { Viewer } from '../access';
import type { HostKey } from '../i18n';
import { canOpenPath } from './areas';
import { links } from './links';

export type MenuIcon =
  | 'discover'
  | 'dashboard'
  | 'customers'
  | 'sites'
  | 'devices'
  | 'alerts'
  | 'revenue'
  | 'requests'
  | 'store'
  | 'licenses'
  | 'settings';

export interface MenuEntry {
  label: Extract<HostKey, `menu.${string}`>;
  path: string;
  icon?: MenuIcon;
  beta?: boolean;
  children?: readonly MenuEntry[];
}

export const MENU: readonly MenuEntry[] = [
  { label: 'menu.discover', path: links.discover(), icon: 'discover' },

  { label: 'menu.dashboard', path: links.dashboard(), icon: 'dashboard' },
  { label: 'menu.customers', path: links.customers(), icon: 'customers' },
  { label: 'menu.sites', path: links.sites(), icon: 'sites' },
  { label: 'menu.devices', path: links.devices(), icon: 'devices' },

  { label: 'menu.alerts', path: links.alerts(), icon: 'alerts' },

  {
    label: 'menu.revenue',
    path: '/revenue',
    icon: 'revenue',
    beta: true,
    children: [
      { label: 'menu.revenue.settings', path: links.revenueSettings() },
      { label: 'menu.revenue.plans', path: links.subscriptionPlans() },
      { label: 'menu.revenue.history', path: links.paymentHistory() },
      { label: 'menu.revenue.codes', path: links.promotionCodes() },
    ],
  },

  { label: 'menu.license-requests', path: links.licenseRequests(), icon: 'requests' },
  { label: 'menu.license-store', path: links.licenseStore(), icon: 'store' },
  {
    label: 'menu.license-orders',
    path: '/license/orders',
    icon: 'licenses',
    children: [
      { label: 'menu.license-orders.pool', path: links.licensePool() },
      {
        label: 'menu.license-orders.history',
        path: '/license/orders/history',
        children: [
          { label: 'menu.license-orders.redeemed', path: links.redeemedKeys() },
          { label: 'menu.license-orders.online', path: links.orders() },
        ],
      },
      { label: 'menu.license-orders.assignment', path: links.licenseAssignment() },
    ],
  },

  {
    label: 'menu.settings',
    path: links.users(),
    icon: 'settings',
    children: [
      { label: 'menu.settings.users', path: links.users() },
      { label: 'menu.settings.activity', path: links.activity() },
    ],
  },
];

/** The menu without the entries whose paths the viewer may not open. */
export function menuFor(viewer: Viewer, entries = MENU): MenuEntry[] {
  return entries
    .filter((entry) => canOpenPath(entry.path, viewer))
    .map((entry) => ({ ...entry, children: entry.children && menuFor(viewer, entry.children) }));
}
