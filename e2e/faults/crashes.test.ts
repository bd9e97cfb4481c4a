import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { isReady } from '@portal/tooling/servers/gateway';
import { startPostgres } from '@portal/tooling/servers/postgres';
import { waitUntil } from '@portal/tooling/wait-until';
import { API, Caller, DEMO_PASSWORD, Installation } from './installation';
import { connectLiveClient } from './live-client';
import { startTcpProxy } from './tcp-proxy';

const BUYERS = 4;
const QUANTITY = 3;
const POOL_SIZE = 12;

let postgres, proxy, installation, first, second, admin;

beforeAll(async () => {
  postgres = await startPostgres({ durable: true });
  proxy = await startTcpProxy(postgres.url);
  installation = new Installation({ DEMO: '1', DATABASE_URL: postgres.url });
  first = await installation.startGateway();
  second = await installation.startGateway({ DATABASE_URL: proxy.url });
  admin = await Caller.signIn(first);
}, 300_000);
afterAll(async () => {
  await installation.remove();
  proxy.close();
  await postgres.stop();
});

const newCustomer = (id = randomUUID()) => ({
  name: `Load ${id}`,
  contact_name: 'Load',
  email: `${id}@load.example`,
});
const newOrder = (key) => ({ items: [{ sku: 'CORE-1Y', quantity: QUANTITY }], note: key });
const untilReady = (...replicas) =>
  Promise.all(replicas.map(({ url }) => waitUntil('readiness', () => isReady(url), 60_000)));

/** Buyers who order, pay and add a customer, on both gateways. Each repeats a call until it is answered. */
function startLoad() {
  const load = { rounds: [], failures: [], unexpected: [] };
  const deadline = Date.now() + 240_000;
  let isStopping = false;

  async function callUntilAnswered(request, body, headers = {}) {
    for (let tries = 0; Date.now() < deadline; tries++) {
      const replica = [first, second][(load.rounds.length + tries) % 2];
      const answer = await admin
        .at(replica)
        .with(headers)
        .send(request, body)
        .then(async (reply) => ({ status: reply.status, text: await reply.text(), tries }))
        .catch(({ name }) => ({ status: name === 'TimeoutError' ? 'hung' : 'unanswered' }));
      if (answer.status < 500) return answer;
      load.failures.push(answer.status);
      await sleep(50);
    }
    throw new Error(`${request} was never answered`);
  }

  async function round() {
    const key = randomUUID();
    const placed = await callUntilAnswered(`POST ${API}/orders`, newOrder(key), {
      'idempotency-key': key,
    });
    const order = JSON.parse(placed.text).ret;
    const paid = await callUntilAnswered(`POST ${new URL(order.payment_url).pathname}`, {
      outcome: 'paid',
    });
    const added = await callUntilAnswered(`POST ${API}/customers`, newCustomer(key));
    // A repeat finds the email taken when the first try was stored and its answer was lost.
    const isAdded = added.status === 200 || (added.status === 409 && added.tries > 0);
    if (paid.status !== 303 || !isAdded) load.unexpected.push([paid, added]);
    load.rounds.push({ key, orderId: order.id });
    await sleep(100);
  }

  const buyers = Array.from({ length: BUYERS }, async () => {
    while (!isStopping) {
      await round().catch((error) => {
        load.unexpected.push(error);
        isStopping = true;
      });
    }
  });
  return Object.assign(load, {
    async proceed() {
      const goal = load.rounds.length + 2 * BUYERS;
      await waitUntil('more writes', async () => isStopping || load.rounds.length >= goal);
    },
    stop() {
      isStopping = true;
      return Promise.all(buyers);
    },
  });
}

async function expectUnavailable(replica) {
  const caller = admin.at(replica);
  const replies = await Promise.all(
    [
      caller.send(`GET ${API}/customers`),
      caller.send(`GET ${API}/customers/export`),
      caller.send(`POST ${API}/customers`, newCustomer()),
      caller.send('POST /auth/', { tpp: 'TP1234567', username: 'admin', password: DEMO_PASSWORD }),
      caller.with({ authorization: 'Bearer of-a-device' }).send('GET /device/v1/devices'),
      caller.send('GET /readyz'),
      caller.send('GET /healthz'),
    ].map((reply) => reply.then(async (whole) => [whole.status, await whole.json()])),
  );
  for (const reply of replies)
    expect(reply).toMatchObject([
      503,
      { err: { ec: 503, em: expect.stringContaining('database') }, extra: { code: 'unavailable' } },
    ]);
}

it('loses and doubles no acknowledged write when gateways are killed and PostgreSQL crashes', async () => {
  const load = startLoad();
  try {
    for (const replica of [first, second]) {
      await load.proceed();
      await replica.kill('SIGKILL');
      await load.proceed();
      await replica.start();
    }

    const tab = await connectLiveClient(admin);
    await load.proceed();
    await postgres.crash();

    await expectUnavailable(first);
    const inChinese = admin.with({ 'accept-language': 'zh-CN' });
    await expect(inChinese.call(`GET ${API}/customers`)).rejects.toThrow('服务暂时无法连接数据库');
    const page = await inChinese.send('GET /pages/customer');
    expect([page.status, await page.text()]).toEqual([503, expect.stringContaining('数据库')]);

    await postgres.start();
    await untilReady(first, second);
    // It may have missed changes, so it is told to reconnect, and not that its session is over.
    expect(await tab.closeCode).toBe(1012);
    await load.proceed();
  } finally {
    await load.stop();
  }

  expect(load.unexpected).toEqual([]);
  expect(new Set(load.failures)).toEqual(new Set(['unanswered', 503]));

  // Jobs deliver the licenses and the mail, those that a dead gateway had taken included.
  const unfinished = `select count(*) from pgboss.job 
    where state <> 'created' or start_after <= now()`;
  await waitUntil('the jobs', async () => (await postgres.query(unfinished)) === '0', 90_000);
  const stored = await postgres.query(`
    select concat_ws(' ', note, id, state,
      (select count(*) from licenses where order_id = orders.id),
      (select count(*) from outbox where subject like '%' || number || '%'),
      (select count(*) from activity where target_id = orders.id),
      (select count(*) from customers where name = 'Load ' || note),
      (select count(*) from activity where target_name = 'Load ' || note))
    from orders where note = idempotency_key`);
  expect(stored.split('\n').sort()).toEqual(
    load.rounds.map(({ key, orderId }) => `${key} ${orderId} completed ${QUANTITY} 1 2 1 1`).sort(),
  );
}, 400_000);

it("tells each gateway's tabs of the other's changes after the restart", async () => {
  for (const [reader, writer] of [
    [first, second],
    [second, first],
  ]) {
    const tab = await connectLiveClient(admin.at(reader));
    await admin.at(writer).call(`POST ${API}/customers`, newCustomer());
    await waitUntil('a live update', async () => tab.topics.length > 0, 20_000);
    expect(tab.topics).toContain('customers');
    tab.socket.terminate();
  }
});

it('keeps its whole pool when connections break as their transactions begin', async () => {
  proxy.disconnectOn = { statement: /begin[;\0]/, isDelivered: false };
  for (let count = 0; count < POOL_SIZE + 2; count++)
    expect((await admin.at(second).send(`GET ${API}/customers`)).status).toBe(503);
  proxy.disconnectOn = undefined;
  expect((await admin.at(second).send(`GET ${API}/customers`)).status).toBe(200);
});

it('gives the same order to a repeat when the answer to its commit was lost', async () => {
  const key = `lost-${randomUUID()}`;
  const buyer = admin.at(second).with({ 'idempotency-key': key });
  const stored = () => postgres.query(`select id from orders where note = '${key}'`);

  proxy.disconnectOn = { statement: /commit\0/, isDelivered: true };
  expect((await buyer.send(`POST ${API}/orders`, newOrder(key))).status).toBe(503);
  proxy.disconnectOn = undefined;
  await waitUntil('the commit', async () => (await stored()) !== '');

  const { id } = await buyer.call(`POST ${API}/orders`, newOrder(key));
  expect(await stored()).toBe(id);
});

it('answers 503 while the database is silent, and recovers', async () => {
  proxy.dropTraffic();
  await expectUnavailable(second);
  proxy.restore();
  await untilReady(second);
  expect((await admin.at(second).send(`POST ${API}/customers`, newCustomer())).status).toBe(200);
});
