import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from 'playwright';

const BYTES_A_SECOND = 1_600_000 / 8;
const LATENCY_MS = 150;

export async function throttle(page: Page): Promise<void> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: LATENCY_MS,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND,
  });
}

/** The floor for a page of this size: one round trip, and its bytes as a single reply. */
export async function timeBareTransfer(page: Page, bytes: number): Promise<number> {
  const server = createServer((request, response) =>
    response.end(request.url === '/bytes' ? randomBytes(bytes) : 'A page to fetch from'),
  ).listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    await throttle(page);
    return await page.evaluate(async () => {
      const start = performance.now();
      await (await fetch('/bytes')).arrayBuffer();
      return performance.now() - start;
    });
  } finally {
    await page.close();
    server.close();
  }
}
