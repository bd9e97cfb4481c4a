import { canonicalPath, isWithin } from './paths';
import { shellLinks } from './links';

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
