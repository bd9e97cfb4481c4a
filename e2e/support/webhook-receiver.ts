import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

interface Arrival {
  id: string;
  at: number;
  event: { timestamp: string; data: { id: string; site?: { id: string } } };
}

export interface WebhookReceiver {
  url: string;
  arrivals: Arrival[];
  stop: () => void;
}

/** On loopback. It answers each request once `beforeAnswer` is over. */
export async function startReceiver(
  beforeAnswer: () => unknown = () => undefined,
): Promise<WebhookReceiver> {
  const arrivals: Arrival[] = [];
  const server = createServer((request, response) => {
    async function receive(): Promise<void> {
      const event = (await json(request)) as Arrival['event'];
      arrivals.push({ id: String(request.headers['webhook-id']), at: Date.now(), event });
      await beforeAnswer();
      response.end();
    }
    // A gateway can be killed in the middle of a request.
    receive().catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    arrivals,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
