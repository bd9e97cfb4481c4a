import { shellLinks } from '@portal/shared-contracts/routes';
import { loadLayout } from './layout/load-layout';
import type { Shell } from './shell';

/**
 * Starts the first screen's downloads while the session and the wording load. Whatever fails here
 * is asked for again when it is needed.
 */
export function loadFirstScreen(
  pathname: string,
  { session, registry, loader }: Pick<Shell, 'session' | 'registry' | 'loader'>,
): void {
  const isAnonymous = session.state.get().status === 'anonymous';
  if (!isAnonymous) loadLayout().catch(() => undefined);

  const siteMap = registry.siteMap.get();
  const wanted = siteMap.ownerOf(siteMap.redirectFrom(pathname) ?? pathname);
  const area =
    isAnonymous && wanted?.access !== 'public' ? siteMap.ownerOf(shellLinks.login()) : wanted;
  const release = area && registry.releaseOf(area.remote);
  if (release) loader.load(area.remote, release).catch(() => undefined);
}
