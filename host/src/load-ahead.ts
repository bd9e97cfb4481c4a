// Whatever fails here is asked for again when it is needed.
import { firstReadsOf, safeRedirect, shellLinks } from '@portal/shared-contracts/routes';
import { startEarlyReads } from './http/early-reads';
import { loadLayout } from './layout/load-layout';
import { loadScreen } from './remotes/load-screen';
import type { Shell } from './shell';

const ignore = (): void => undefined;

/** Starts the first screen's downloads while the session and the wording load. */
export function loadFirstScreen(shell: Shell): void {
  const { pathname } = shell.history.location.get();
  const isAnonymous = shell.session.state.get().status === 'anonymous';
  const isPublic = shell.registry.siteMap.get().ownerOf(pathname)?.access === 'public';
  if (!isAnonymous) loadLayout().catch(ignore);
  loadScreen(shell, isAnonymous && !isPublic ? shellLinks.login() : pathname);
}

function addressAfterSignIn({ history }: Shell): URL {
  const redirect = new URLSearchParams(history.location.get().search).get('redirect');
  return new URL(safeRedirect(redirect), location.href);
}

/** For the time that the user spends typing. */
export function loadScreenAfterSignIn(shell: Shell): void {
  loadLayout().catch(ignore);
  loadScreen(shell, addressAfterSignIn(shell).pathname);
  // For the next visit, and for the copy that My Jobs keeps of whatever the tab has loaded.
  for (const file of shell.boot.omitted ?? [])
    fetch(file)
      .then((reply) => reply.blob())
      .catch(ignore);
}

export function readScreenAfterSignIn(shell: Shell): void {
  startEarlyReads(
    firstReadsOf(shell.registry.siteMap.get().remotes, addressAfterSignIn(shell)),
    shell.preferences.current.get().language,
  );
}
