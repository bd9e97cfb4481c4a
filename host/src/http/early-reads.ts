import type { Language } from '@portal/shared-contracts/i18n';
import { HTTP_TIMEOUT_MS } from '@portal/shared-contracts/rules';
import { commonHeaders } from './common-headers';

interface EarlyRead {
  startedAt: number;
  response: Promise<{ status: number; data: unknown }>;
}

const KEEP_MS = 10_000;

/** Global, because the early script starts them and the main one takes them. */
const reads = ((globalThis as { portalEarlyReads?: Map<string, EarlyRead> }).portalEarlyReads ??=
  new Map<string, EarlyRead>());

function keyOf(address: URL | string, language: Language): string {
  const url = new URL(address, location.href);
  url.searchParams.sort();
  return `${language} ${url.href}`;
}

/** Asks now for what the API client is about to be asked for. */
export function startEarlyReads(urls: URL[], language: Language): void {
  for (const url of urls) {
    const response = fetch(url, {
      headers: commonHeaders(language),
      signal: AbortSignal.timeout(HTTP_TIMEOUT_MS),
    }).then(async (reply) => ({
      status: reply.status,
      data: (await reply.json().catch(() => undefined)) as unknown,
    }));
    // A failure belongs to whoever takes the read.
    response.catch(() => undefined);
    reads.set(keyOf(url, language), { startedAt: Date.now(), response });
  }
}

/** Each answers one call, and only a call that comes soon. */
export function takeEarlyRead(address: string, language: Language): EarlyRead | undefined {
  const key = keyOf(address, language);
  const read = reads.get(key);
  reads.delete(key);
  return read && Date.now() - read.startedAt < KEEP_MS ? read : undefined;
}

export const dropEarlyReads = (): void => reads.clear();
