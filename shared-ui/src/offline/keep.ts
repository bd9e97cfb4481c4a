import {
  OFFLINE_CACHES,
  OFFLINE_PAGE,
  OFFLINE_READS,
  RELEASED_FILE,
  SERVICE_WORKER_PATH,
} from '@portal/shared-contracts/offline';
import type { Host } from '@portal/shared-contracts/host';
import { clearOutbox } from './outbox';

/** Browsers offer these on https and localhost alone. */
const isSupported = (): boolean => 'serviceWorker' in navigator && 'caches' in window;

const loadedFiles = (): string[] =>
  performance
    .getEntriesByType('resource')
    .map(({ name }) => new URL(name))
    .filter(({ origin, pathname }) => origin === location.origin && RELEASED_FILE.test(pathname))
    .map(({ origin, pathname }) => origin + pathname);

async function keepPage(): Promise<void> {
  const page = await fetch(`/index.html?time=${Date.now()}`);
  const text = await page.clone().text();
  const running = [
    document.querySelector('script[data-main]')?.getAttribute('src'),
    ...runningRemotes(),
  ];
  // The page of another release would ask for files that this tab has never loaded.
  if (!page.ok || !running.every((version) => version && text.includes(version))) return;

  const cache = await caches.open(OFFLINE_CACHES.files);
  const files = new Set(loadedFiles());
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  // One that a rollback has removed since is no longer needed.
  await Promise.allSettled([...files].filter((url) => !kept.has(url)).map((url) => cache.add(url)));
  await cache.put(OFFLINE_PAGE, page);
  for (const url of kept)
    if (RELEASED_FILE.test(new URL(url).pathname) && !files.has(url)) await cache.delete(url);
}

const runningRemotes = (): (string | undefined)[] =>
  [...document.querySelectorAll<HTMLElement>('[data-remote]')].map(
    ({ dataset }) => dataset.version,
  );

/** Lets the screen that is open be loaded again without a signal. Says whether that worked. */
export async function keepForOffline({ session }: Host): Promise<boolean> {
  if (!isSupported() || session.enteredCustomerId.get()) return false;
  await navigator.serviceWorker.register(SERVICE_WORKER_PATH);
  await keepPage();
  await (await caches.open(OFFLINE_CACHES.reads)).addAll(OFFLINE_READS);
  await navigator.serviceWorker.ready;
  return (await caches.match(OFFLINE_PAGE)) !== undefined;
}

/** For signing out. */
export async function forgetOfflineData(): Promise<void> {
  await clearOutbox();
  if (isSupported())
    await Promise.all(Object.values(OFFLINE_CACHES).map((name) => caches.delete(name)));
}
