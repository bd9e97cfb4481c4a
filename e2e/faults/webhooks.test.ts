import { setTimeout as sleep } from 'node:timers/promises';
import { startPostgres } from '@portal/tooling/servers/postgres';
import { waitUntil } from '@portal/tooling/wait-until';
import { startReceiver } from '../support/webhook-receiver';
import { API, Caller, Installation } from './installation';

const EVENTS = 1000;
const WRITERS = 4;
/** Early, so that the killed gateways' jobs are free again by the time that the load ends. */
const KILL_AFTER = [50, 150, 300];
const PATIENCE_MS = 180_000;

let postgres, installation, gateways, receiver, kills;

beforeAll(async () => {
  postgres = await startPostgres();
  installation = new Installation({
    DEMO: '1',
    DATABASE_URL: postgres.url,
    OUTBOUND_ALLOW: '127.0.0.1/32',
  });
  gateways = [await installation.startGateway(), await installation.startGateway()];
}, 300_000);
afterAll(async () => {
  await kills;
  receiver?.stop();
  await installation.remove();
  await postgres.stop();
});

/** Each kill comes while the receiver holds a request, so that a delivery is always cut off. */
function killAtArrivals() {
  const due = [...KILL_AFTER];
  let isRestarting = false;
  return async () => {
    if (isRestarting || !(receiver.arrivals.length >= due[0])) return;
    due.shift();
    isRestarting = true;
    await Promise.all(gateways.map((gateway) => gateway.kill()));
    kills = Promise.all(gateways.map((gateway) => gateway.start())).then(() => {
      isRestarting = false;
    });
  };
}

it('delivers each of 1,000 events under one id, and no others, while gateways are killed', async () => {
  receiver = await startReceiver(killAtArrivals());
  const admin = await Caller.signIn(gateways[0]);
  await admin.call(`POST ${API}/webhooks`, { url: receiver.url, events: ['customer.created'] });
  const deadline = Date.now() + PATIENCE_MS;

  async function addCustomer(number) {
    const customer = { name: `C${number}`, contact_name: 'C', email: `c${number}@load.example` };
    const caller = admin.at(gateways[number % 2]).with({ 'idempotency-key': `c${number}` });
    for (;;) {
      try {
        return (await caller.call(`POST ${API}/customers`, customer)).id;
      } catch (error) {
        if (Date.now() > deadline) throw error;
        await sleep(200);
      }
    }
  }
  const created = [];
  let next = 0;
  await Promise.all(
    Array.from({ length: WRITERS }, async () => {
      while (next < EVENTS) created.push(await addCustomer(next++));
    }),
  );

  const countDelivered = () =>
    admin.call(`GET ${API}/webhook_deliveries?state=delivered&q=load.example`).then(
      ({ total }) => total,
      () => 0,
    );
  await waitUntil('every arrival', async () => receiver.arrivals.length >= EVENTS, PATIENCE_MS);
  await waitUntil('every delivery', async () => (await countDelivered()) >= EVENTS, PATIENCE_MS);

  const customerOfEvent = new Map(receiver.arrivals.map(({ id, event }) => [id, event.data.id]));
  expect([...customerOfEvent.values()].sort()).toEqual(created.sort());
  // The deliveries that were cut off came again.
  expect(receiver.arrivals.length).toBeGreaterThanOrEqual(EVENTS + KILL_AFTER.length);
}, 420_000);
