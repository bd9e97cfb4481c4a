import { canonicalPath, isWithin } from './areas';
import { accountLinks, licenseLinks, revenueLinks, shellLinks } from './links';

const REDIRECTS = new Map([
  ['/', shellLinks.home()],
  [accountLinks.signupVerify(), shellLinks.login()],
  ['/license/orders', licenseLinks.licensePool()],
  ['/license/orders/history', licenseLinks.redeemedKeys()],
  ['/revenue', revenueLinks.revenueSettings()],
]);

export const findRedirect = (pathname: string): string | undefined =>
  REDIRECTS.get(canonicalPath(pathname));

const SINGLE_SLASH = /^\/[^/\\]/;
const PROBE_ORIGIN = 'https://portal.invalid';

/**
 * Where to go after sign-in. The target is checked as written and again as parsed, because a
 * browser turns both `/<TAB>/x.example` and `/.//x.example` into `//x.example`.
 */
export function safeRedirect(target: string | null | undefined): string {
  if (!target || !SINGLE_SLASH.test(target) || !URL.canParse(target, PROBE_ORIGIN))
    return shellLinks.home();
  const { origin, pathname, search, hash } = new URL(target, PROBE_ORIGIN);
  const isSafe = origin === PROBE_ORIGIN && SINGLE_SLASH.test(pathname);
  const isPointless =
    isWithin(pathname, '/register') || canonicalPath(pathname) === shellLinks.login();
  return isSafe && !isPointless ? pathname + search + hash : shellLinks.home();
}
