import type { Viewer } from '../access';
import type { HostKey } from '../i18n';
import { canOpenPath } from './areas';
import {
  accountLinks,
  alertLinks,
  customerLinks,
  deviceLinks,
  discoverLinks,
  licenseLinks,
  revenueLinks,
} from './links';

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
  { label: 'menu.discover', path: discoverLinks.discover(), icon: 'discover' },

  { label: 'menu.dashboard', path: customerLinks.dashboard(), icon: 'dashboard' },
  { label: 'menu.customers', path: customerLinks.customers(), icon: 'customers' },
  { label: 'menu.sites', path: customerLinks.sites(), icon: 'sites' },
  { label: 'menu.devices', path: deviceLinks.devices(), icon: 'devices' },

  { label: 'menu.alerts', path: alertLinks.alerts(), icon: 'alerts' },

  {
    label: 'menu.revenue',
    path: '/revenue',
    icon: 'revenue',
    beta: true,
    children: [
      { label: 'menu.revenue.settings', path: revenueLinks.revenueSettings() },
      { label: 'menu.revenue.plans', path: revenueLinks.subscriptionPlans() },
      { label: 'menu.revenue.history', path: revenueLinks.paymentHistory() },
      { label: 'menu.revenue.codes', path: revenueLinks.promotionCodes() },
    ],
  },

  { label: 'menu.license-requests', path: licenseLinks.licenseRequests(), icon: 'requests' },
  { label: 'menu.license-store', path: licenseLinks.licenseStore(), icon: 'store' },
  {
    label: 'menu.license-orders',
    path: '/license/orders',
    icon: 'licenses',
    children: [
      { label: 'menu.license-orders.pool', path: licenseLinks.licensePool() },
      {
        label: 'menu.license-orders.history',
        path: '/license/orders/history',
        children: [
          { label: 'menu.license-orders.redeemed', path: licenseLinks.redeemedKeys() },
          { label: 'menu.license-orders.online', path: licenseLinks.orders() },
        ],
      },
      { label: 'menu.license-orders.assignment', path: licenseLinks.licenseAssignment() },
    ],
  },

  {
    label: 'menu.settings',
    path: accountLinks.users(),
    icon: 'settings',
    children: [
      { label: 'menu.settings.users', path: accountLinks.users() },
      { label: 'menu.settings.activity', path: accountLinks.activity() },
    ],
  },
];

/** The menu without the entries whose paths the viewer may not open. */
export function menuFor(viewer: Viewer, entries = MENU): MenuEntry[] {
  return entries
    .filter((entry) => canOpenPath(entry.path, viewer))
    .map((entry) => ({ ...entry, children: entry.children && menuFor(viewer, entry.children) }));
}
