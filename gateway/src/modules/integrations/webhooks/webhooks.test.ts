import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { DAY_MS, HOUR_MS, SECOND_MS } from '@portal/shared-contracts/rules';
import { sql } from 'drizzle-orm';
import { Webhook } from 'standardwebhooks';
import { MAIN_DEALER, TestCustomers, TestFleet, TestGateway } from '../../../testing';
import { LicenseShop } from '../../../testing/license-shop';
import { Receiver } from '../../../testing/receivers/receiver';
import { REAL_TIMINGS, TestSite } from '../../../testing/test-site';
import { TestSubscriptions } from '../../../testing/test-subscriptions';
import { publishCustomers } from '../../customers/webhooks';
import { pruneWebhookLog } from '../prune';

const API = '/cf/v1/dealer-management';

let gateway, admin, receiver, endpoint, status;
beforeAll(async () => {
  gateway = await TestGateway.start({ ...REAL_TIMINGS, OUTBOUND_ALLOW: '127.0.0.1/32' });
});
beforeEach(async () => {
  admin = await gateway.signIn('admin');
  status = 204;
  receiver = await Receiver.start(() => ({ status }));
});
afterEach(async () => {
  await call('DELETE', '');
  receiver.stop();
});
afterAll(() => gateway.stop());

async function subscribe(...events) {
  endpoint = await admin.call(`POST ${API}/webhooks`, { body: { url: receiver.url, events } });
}
const call = (method, path, body) =>
  admin.call(`${method} ${API}/webhooks/{id}${path}`, { params: { id: endpoint.id }, body });
const readLog = async () =>
  (await admin.call(`GET ${API}/webhook_deliveries`, { query: { webhookId: endpoint.id } }))
    .results;
const addCustomer = (user = admin) => new TestCustomers(gateway, user).installing();
const idsOf = (requests) => requests.map(({ headers }) => headers['webhook-id']);

async function received() {
  await gateway.runJobs();
  return receiver.payloads;
}
const receivedTypes = async () => (await received()).map(({ type }) => type);

async function pass(milliseconds) {
  gateway.advance(milliseconds);
  await gateway.runJobs();
  admin = await gateway.signIn('admin');
}

/** The library compares the timestamp with the real clock. */
function verify(secret, { body, headers } = receiver.requests.at(-1)) {
  const now = jest.spyOn(Date, 'now').mockReturnValue(gateway.now.getTime());
  try {
    return new Webhook(secret).verify(body, headers, { jsonParse: true });
  } finally {
    now.mockRestore();
  }
}

describe('an event', () => {
  it("is signed, and is the dealer's own, whoever of the team causes it", async () => {
    await subscribe('customer.created');
    await addCustomer(await gateway.signIn('admin', 'TP7654321'));
    const { id, email } = await addCustomer(await gateway.signIn('tech'));
    expect(await received()).toHaveLength(1);
    expect(verify(endpoint.secret)).toMatchObject({
      type: 'customer.created',
      timestamp: gateway.now.toISOString(),
      data: { id, email },
    });
    const stored = await gateway.db.execute(sql`select * from webhooks`);
    expect(JSON.stringify([stored.rows, await call('GET', '')])).not.toContain(endpoint.secret);
  });

  it('is undone with its transaction', async () => {
    const { id } = await addCustomer();
    await subscribe('customer.updated');
    const failing = gateway.db.transaction(async (db) => {
      const context = { ...gateway.services, db, now: gateway.now };
      await publishCustomers(context, 'customer.updated', [{ id, dealerId: MAIN_DEALER.id }]);
      throw new Error('rolled back');
    });
    await expect(failing).rejects.toThrow('rolled back');
    expect([await received(), await readLog()]).toEqual([[], []]);
  });

  it('comes for each record of an import', async () => {
    await subscribe('customer.created', 'device.created');
    const rows = [1, 2].map(
      (n) => `Imported,Sam,sam@book.example,Yard,Gate ${n},S-${n},02000000ee0${n}`,
    );
    const payload = new FormData();
    const book = ['Customer,Contact,Email,Site,Name,Serial,MAC', ...rows].join('\n');
    payload.set('file', new Blob([book]), 'book.csv');
    await admin.call(`POST ${API}/imports`, {}, { payload });
    expect((await receivedTypes()).sort()).toEqual([
      'customer.created',
      'device.created',
      'device.created',
    ]);
  });

  it('follows an outage from the devices to its alert', async () => {
    const site = await TestSite.create(gateway, 1);
    await subscribe(
      'device.offline',
      'device.online',
      'alert.opened',
      'alert.acknowledged',
      'alert.resolved',
    );
    site.isSilent = true;
    await site.pass(8);
    const [{ id, severity }] = await site.alerts();
    await admin.call(`POST ${API}/alerts/acknowledge`, { body: { ids: [id] } });
    site.isSilent = false;
    await site.pass(12);

    const events = (await received()).filter(({ data }) => data.customer.name.startsWith('Test '));
    expect(events.map(({ type }) => type).join(' ')).toBe(
      'device.offline device.offline alert.opened alert.acknowledged device.online device.online alert.resolved',
    );
    expect(events[2].data).toMatchObject({
      severity,
      site: { name: 'Main Street' },
      url: `http://portal.example/alerts/${id}`,
    });
  });

  it("tells nothing of a restricted customer's health", async () => {
    const fleet = await TestFleet.create(gateway, admin);
    const bridge = await fleet.add('bridge');
    await fleet.changeCustomer({ access: 'restricted', monitoringConsent: false });
    await subscribe('device.online');
    await bridge.beat();
    expect(await received()).toEqual([]);
  });

  it('comes for orders, licenses and subscriptions', async () => {
    const fleet = await TestFleet.create(gateway, admin);
    const camera = await fleet.add('camera', { manufacturer: 'Kestrel' });
    await subscribe(
      'order.created',
      'order.completed',
      'license.assigned',
      'license.unassigned',
      'subscription.offered',
    );
    await new LicenseShop(gateway, admin).buy('CORE-1Y', 1);
    const body = await admin.call(`POST ${API}/license_assignments`, {
      body: { sku: 'CORE-1Y', camera_ids: [camera.id] },
    });
    await admin.call(`POST ${API}/license_assignments/undo`, { body });
    const subscriptions = new TestSubscriptions({ gateway }, MAIN_DEALER.id, admin);
    await subscriptions.offer();

    expect(await received()).toMatchObject([
      { type: 'order.created', data: { state: 'pending', items: [{ sku: 'CORE-1Y' }] } },
      { type: 'order.completed', data: { state: 'completed' } },
      { type: 'license.assigned', data: { camera: { id: camera.id } } },
      { type: 'license.unassigned', data: { camera: { id: camera.id } } },
      { type: 'subscription.offered', data: { cameras: 3 } },
    ]);
  });
});

describe('an endpoint', () => {
  beforeEach(() => subscribe('customer.created'));
  const warnings = async () =>
    (await gateway.mailTo((await admin.call(`GET ${API}/contact_methods`)).email)).filter(
      ({ subject }) => subject.includes(new URL(receiver.url).host),
    );

  it('gets a retry within 10 s under the same id, and follows no redirect', async () => {
    receiver.nextAnswers.push({ status: 307, headers: { location: `${receiver.url}/moved` } });
    await addCustomer();
    await gateway.runJobs();
    expect(await readLog()).toMatchObject([
      { state: 'pending', failure: { reason: 'redirected' } },
    ]);
    expect(await call('GET', '')).toMatchObject({ state: 'failing' });
    await pass(9 * SECOND_MS);

    const [{ event_id: id, ...delivery }] = await readLog();
    expect(delivery).toMatchObject({ state: 'delivered', attempts: 2, failure: null });
    expect(idsOf(receiver.requests)).toEqual([id, id]);
    expect(receiver.requests.map(({ path }) => path)).toEqual(['/', '/']);
    expect(await call('GET', '')).toMatchObject({ state: 'on' });
  });

  it('is switched off after a day of failures, with one mail, and loses no event', async () => {
    status = 500;
    const start = gateway.now;
    await addCustomer();
    await addCustomer();
    await gateway.runJobs();
    for (let [next] = await readLog(); next.next_attempt_at; [next] = await readLog())
      await pass(new Date(next.next_attempt_at) - gateway.now);

    expect((gateway.now - start) / HOUR_MS).toBeGreaterThanOrEqual(24);
    expect(receiver.requests.length).toBeLessThan(40);
    expect(await call('GET', '')).toMatchObject({ state: 'dead' });
    expect(await warnings()).toMatchObject([{ text: expect.stringContaining('HTTP 500') }]);

    status = 200;
    await addCustomer();
    expect(await received()).toEqual([]);
    await expect(call('POST', '/replay')).rejects.toThrow(/Switch it on/);
    await call('PATCH', '', { enabled: true });
    expect(await call('POST', '/replay')).toEqual({ replayed: 3 });
    expect(await received()).toHaveLength(3);
  });

  it('stays on while other events arrive, and goes off at once on a 410', async () => {
    status = 400;
    await addCustomer();
    await gateway.runJobs();
    receiver.nextAnswers.push({ status: 200 });
    await addCustomer();
    await gateway.runJobs();
    await pass(DAY_MS);
    expect(await readLog()).toMatchObject([{ state: 'delivered' }, { state: 'failed' }]);
    expect(await warnings()).toEqual([]);

    status = 410;
    await addCustomer();
    expect(await warnings()).toHaveLength(1);
  });

  it("waits for no other endpoint's answer", async () => {
    let answer;
    const answered = new Promise((resolve) => (answer = resolve));
    const hanging = await Receiver.start(() => answered);
    const body = { url: hanging.url, events: ['customer.created'] };
    const params = await admin.call(`POST ${API}/webhooks`, { body });
    for (let count = 0; count < 3; count++) await addCustomer();

    const stop = await gateway.services.jobs.work(gateway.services);
    while (receiver.accepted.length < 3) await setTimeout(20);
    const askedMeanwhile = hanging.requests.length;
    answer({ status: 204 });
    await stop();
    await admin.call(`DELETE ${API}/webhooks/{id}`, { params: { id: params.id } });
    hanging.stop();
    expect(askedMeanwhile).toBe(1);
  });

  it('keeps its log for 30 days', async () => {
    await addCustomer();
    await gateway.runJobs();
    const sizes = [];
    for (const days of [29, 2]) {
      await pass(days * DAY_MS);
      await pruneWebhookLog.run(gateway.services);
      sizes.push((await readLog()).length);
    }
    expect(sizes).toEqual([1, 0]);
  });

  it('gets a replay with the same id and body', async () => {
    await addCustomer();
    await gateway.runJobs();
    const [{ id, event_id: eventId }] = await readLog();
    await admin.call(`POST ${API}/webhook_deliveries/{id}/replay`, { params: { id } });
    const [first, second] = await received();
    expect([second, idsOf(receiver.accepted)]).toEqual([first, [eventId, eventId]]);
  });

  it('is signed for with both secrets for a day, unless the old one is dropped', async () => {
    const isSignedWith = (secret) => {
      try {
        return verify(secret).type === 'webhook.test';
      } catch {
        return false;
      }
    };
    async function signers(...secrets) {
      await call('POST', '/test');
      return secrets.map(isSignedWith);
    }
    const { secret } = await call('POST', '/secret');
    expect(await signers(endpoint.secret, secret)).toEqual([true, true]);
    await pass(DAY_MS);
    expect(await signers(endpoint.secret, secret)).toEqual([false, true]);
    const third = await call('POST', '/secret', { keep_old: false });
    expect(await signers(secret, third.secret)).toEqual([false, true]);
  });

  it("reports a test's failure without the address's token", async () => {
    const path = `/${randomUUID()}`;
    await call('PATCH', '', { url: receiver.url + path });
    receiver.nextAnswers.push({ status: 404, body: `Cannot POST ${path}\0` });
    expect(await call('POST', '/test')).toEqual({
      failure: { reason: 'refused', detail: 'HTTP 404 Cannot POST /…' },
    });
  });
});
