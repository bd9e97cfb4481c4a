import { setTimeout as sleep } from 'node:timers/promises';
import { startPostgres } from '@portal/tooling/servers/postgres';
import { waitUntil } from '@portal/tooling/wait-until';
import { startReceiver } from '../../support/webhook-receiver';
import type { WebhookReceiver } from '../../support/webhook-receiver';
import { Client } from '../client';
import { percentile } from '../figure';
import type { Figure, Scenario } from '../figure';
import { prepareDatabase, withGateway } from '../gateway';
import { benchId, CAMERAS_PER_BRIDGE, cameraSerial, seedLargeFleet } from '../large-fleet';

const PAUSE_MS = 750;

const subscribe = (admin: Client, { url }: WebhookReceiver): Promise<unknown> =>
  admin.call('/cf/v1/dealer-management/webhooks', { url, events: ['alert.opened'] });

/** Takes a bridge's cameras down one by one. An event's time is the start of the run that opened its alert. */
async function timeAlerts(
  origin: string,
  bridge: number,
  { arrivals }: WebhookReceiver,
  name: string,
): Promise<Figure> {
  for (let down = 1; down <= CAMERAS_PER_BRIDGE; down++) {
    const devices = Array.from({ length: CAMERAS_PER_BRIDGE }, (_, camera) => ({
      serial: cameraSerial(bridge, camera),
      online: camera >= down,
    }));
    const heartbeat = { sequence: down + 1, devices };
    await new Client(origin, `bench-${bridge}`).call('/device/v1/heartbeat', heartbeat);
    await sleep(PAUSE_MS);
  }
  const ofSite = () =>
    arrivals.filter(({ event }) => event.data.site?.id === benchId('site', bridge));
  await waitUntil('every alert', () => Promise.resolve(ofSite().length >= CAMERAS_PER_BRIDGE));
  const delays = ofSite().map(({ at, event }) => at - Date.parse(event.timestamp));
  return { name, value: percentile(delays, 95), unit: 'ms', target: 2000 };
}

const scenario: Scenario = async () => {
  const postgres = await startPostgres({ durable: true });
  const prompt = await startReceiver();
  const hanging = await startReceiver(() => new Promise(() => undefined));
  try {
    await prepareDatabase(postgres.url);
    await seedLargeFleet(postgres, { end: 1 });
    return await withGateway(
      postgres.url,
      async ({ url }) => {
        const admin = await Client.signIn(url, 'admin');
        await subscribe(admin, prompt);
        const alone = await timeAlerts(url, 0, prompt, "Alert's opening to its webhook, p95");
        await subscribe(admin, hanging);
        const beside = await timeAlerts(url, 1, prompt, 'The same while a receiver hangs, p95');
        if (hanging.arrivals.length === 0) throw new Error('The hanging receiver got nothing.');
        hanging.stop();
        return [alone, beside];
      },
      { OUTBOUND_ALLOW: '127.0.0.1/32', ALERT_OPEN_SECONDS: '1' },
    );
  } finally {
    prompt.stop();
    hanging.stop();
    await postgres.stop();
  }
};

export default scenario;
