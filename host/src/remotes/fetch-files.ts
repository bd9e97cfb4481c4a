import type { RemoteManifest } from '@portal/shared-contracts/host';
import { RemoteUnavailableError } from './load-errors';

/** Both files are tiny, and a version that hangs has to leave time to try the previous one. */
const TIMEOUT_MS = 4000;

const failures = new Map<string, number>();

/** A browser reuses a pending request for the same URL, even one that hangs, so a retry gets a new URL. */
async function withCacheBusting<Result>(
  url: string,
  load: (address: string) => Promise<Result>,
): Promise<Result> {
  const failed = failures.get(url) ?? 0;
  try {
    return await load(failed > 0 ? `${url}?retry=${failed}` : url);
  } catch (cause) {
    failures.set(url, failed + 1);
    throw new RemoteUnavailableError(`Couldn't load ${url}`, { cause });
  }
}

export function fetchManifest(url: string): Promise<RemoteManifest> {
  return withCacheBusting(url, async (address) => {
    const response = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return (await response.json()) as RemoteManifest;
  });
}

export function loadContainer(url: string, globalName: string): Promise<void> {
  return withCacheBusting(url, async (src) => {
    const script = Object.assign(document.createElement('script'), { src });
    let timer: number | undefined;
    await new Promise((settle) => {
      script.onload = script.onerror = settle;
      timer = setTimeout(settle, TIMEOUT_MS);
      document.head.append(script);
    });
    clearTimeout(timer);
    script.remove();
    if (!Reflect.get(globalThis, globalName)) throw new Error('The script defined no container');
  });
}
