import { passesGate } from '../access';
import type { Gate, Viewer } from '../access';

export const REMOTE_NAMES = [
  'remote-auth',
  'remote-customers',
  'remote-alerts',
  'remote-revenue',
  'remote-licenses',
  'remote-discover',
] as const;
export type RemoteName = (typeof REMOTE_NAMES)[number];

export interface Area {
  path: string;
  remote: RemoteName;
  /** A public area is that one path. A gated area is also every path below it. */
  access: Gate | 'public';
}

/** Who owns which paths, and who may open them. A remote adds pages inside its areas on its own. */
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

/** The router ignores case, escapes and trailing slashes, so a gate has to as well. */
export function canonicalPath(pathname: string): string {
  let decoded = pathname;
  try {
    decoded = decodeURI(pathname);
  } catch {
    // A malformed escape is matched as it stands.
  }
  return decoded
    .toLowerCase()
    .replace(/\/+/g, '/')
    .replace(/(.)\/$/, '$1');
}

export function isWithin(pathname: string, parent: string): boolean {
  return `${canonicalPath(pathname)}/`.startsWith(`${parent}/`);
}

/** The most specific area that holds the path. */
export function findArea(pathname: string): Area | undefined {
  return AREAS.filter(({ path, access }) =>
    access === 'public' ? canonicalPath(pathname) === path : isWithin(pathname, path),
  )
    .sort((a, b) => b.path.length - a.path.length)
    .at(0);
}

export function canOpenPath(pathname: string, viewer: Viewer): boolean {
  const access = findArea(pathname)?.access ?? 'signedIn';
  return access === 'public' || passesGate(access, viewer);
}
