import type { Shell } from '../shell';

/** Fetches the remote that owns a path, and its page there, unless that remote has run in this tab. */
export function loadScreen({ registry, loader }: Shell, pathname: string): void {
  const siteMap = registry.siteMap.get();
  const path = siteMap.redirectFrom(pathname) ?? pathname;
  const remote = siteMap.ownerOf(path)?.remote;
  const release = remote && registry.releaseOf(remote);
  if (!release || loader.lastGoodOf(remote)) return;
  loader.load(remote, release).then(
    ({ preload }) =>
      // React would remember that the page has failed.
      preload?.(path).catch(() => loader.lastGoodOf(remote) ?? loader.discard(release)),
    // It is asked for again when it is needed.
    () => undefined,
  );
}
