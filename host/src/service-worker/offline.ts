import { isGatewayPath } from '@portal/shared-contracts/api';
import {
  OFFLINE_CACHES,
  OFFLINE_PAGE,
  OFFLINE_READS,
  RELEASED_FILE,
} from '@portal/shared-contracts/offline';
import { registerRoute } from 'workbox-routing';
import { CacheFirst, NetworkFirst } from 'workbox-strategies';

/** A phone in a basement often has a connection over which nothing arrives. */
const networkTimeoutSeconds = 6;

/** Only a page knows which files belong together, so only a page adds to them. */
const readOnly = { cacheWillUpdate: () => Promise.resolve(null) };

/**
 * Nothing here can hold back a release or a rollback. Pages come from the network whenever it answers,
 * a released file never changes, and the checks for a new version don't pass through here at all.
 */
export function fallBackWhenOffline(): void {
  const { files, reads } = OFFLINE_CACHES;

  registerRoute(
    ({ request, url }) => request.mode === 'navigate' && !isGatewayPath(url.pathname),
    new NetworkFirst({
      cacheName: files,
      networkTimeoutSeconds,
      plugins: [readOnly, { cacheKeyWillBeUsed: () => Promise.resolve(OFFLINE_PAGE) }],
    }),
  );

  registerRoute(
    ({ url, sameOrigin }) => sameOrigin && RELEASED_FILE.test(url.pathname),
    new CacheFirst({
      cacheName: files,
      matchOptions: { ignoreSearch: true, ignoreVary: true },
      plugins: [readOnly],
    }),
  );

  // A request with a token is of a temporary session, which sees less than its user does.
  registerRoute(
    ({ request, url }) =>
      OFFLINE_READS.includes(url.pathname) && !request.headers.has('authorization'),
    new NetworkFirst({
      cacheName: reads,
      networkTimeoutSeconds,
      matchOptions: { ignoreVary: true },
    }),
  );

  // Whoever signs in next must not be shown the last user's jobs.
  registerRoute(
    ({ url }) => url.pathname.startsWith('/auth/'),
    async ({ request }) => {
      const response = await fetch(request);
      if (response.ok) await caches.delete(reads);
      return response;
    },
    'POST',
  );
}
