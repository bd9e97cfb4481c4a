// The lists of format version 1, for programs that were written against it. They never change, and
// nothing in the portal reads them: each remote's manifest declares its own, and `SiteMap` joins them.
import { passesGate } from '../access';
import type { Viewer } from '../access';
import { links } from './links';
import type { OwnedPath } from './navigation';
import { canonicalPath } from './paths';
import { findOwner } from './site-map';

export const REMOTE_NAMES = [
  'remote-auth',
  'remote-customers',
  'remote-alerts',
  'remote-revenue',
  'remote-licenses',
  'remote-discover',
] as const;
export type RemoteName = (typeof REMOTE_NAMES)[number];

export interface Area extends OwnedPath {
  remote: RemoteName;
}

export const AREAS: readonly Area[] = [
  { path: '/login', remote: 'remote-auth', access: 'public' },
  { path: '/login/admin', remote: 'remote-auth', access: 'public' },
  { path: '/login/sso', remote: 'remote-auth', access: 'public' },
  { path: '/register', remote: 'remote-auth', access: 'public' },
  { path: '/signup/info', remote: 'remote-auth', access: 'public' },
  { path: '/signup/validate', remote: 'remote-auth', access: 'public' },
  { path: '/status', remote: 'remote-auth', access: 'public' },
  { path: '/user', remote: 'remote-auth', access: 'signedIn' },
  { path: '/users', remote: 'remote-auth', access: 'admin' },
  { path: '/dashboard', remote: 'remote-customers', access: 'signedIn' },
  { path: '/customers', remote: 'remote-customers', access: 'signedIn' },
  { path: '/alerts', remote: 'remote-alerts', access: 'deviceHealth' },
  { path: '/revenue', remote: 'remote-revenue', access: 'revenue' },
  { path: '/request', remote: 'remote-licenses', access: 'licenseRequests' },
  { path: '/license', remote: 'remote-licenses', access: 'signedIn' },
  { path: '/license/store', remote: 'remote-licenses', access: 'licenseStore' },
  { path: '/license/orders/history', remote: 'remote-licenses', access: 'admin' },
  { path: '/discover', remote: 'remote-discover', access: 'signedIn' },
];

export const findArea = (pathname: string): Area | undefined => findOwner(AREAS, pathname);

export function canOpenPath(pathname: string, viewer: Viewer): boolean {
  const access = findArea(pathname)?.access ?? 'signedIn';
  return access === 'public' || passesGate(access, viewer);
}

const REDIRECTS = new Map([
  ['/', links.home()],
  [links.signupVerify(), links.login()],
  ['/license/orders', links.licensePool()],
  ['/license/orders/history', links.redeemedKeys()],
  ['/revenue', links.revenueSettings()],
]);

export const findRedirect = (pathname: string): string | undefined =>
  REDIRECTS.get(canonicalPath(pathname));

export type MenuIcon =
  | 'discover'
  | 'dashboard'
  | 'customers'
  | 'alerts'
  | 'revenue'
  | 'requests'
  | 'store'
  | 'licenses'
  | 'settings';

export interface MenuEntry {
  label: `menu.${string}`;
  path: string;
  icon?: MenuIcon;
  beta?: boolean;
  children?: readonly MenuEntry[];
}

export const MENU: readonly MenuEntry[] = [
  { label: 'menu.discover', path: links.discover(), icon: 'discover' },

  { label: 'menu.dashboard', path: links.dashboard(), icon: 'dashboard' },
  { label: 'menu.customers', path: links.customers(), icon: 'customers' },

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
