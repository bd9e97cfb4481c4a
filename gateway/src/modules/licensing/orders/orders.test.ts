import { DAY_MS } from '@portal/shared-contracts/rules';
import { sql } from 'drizzle-orm';
import { MAIN_DEALER, OTHER_DEALER, TEST_START, TestGateway } from '../../../testing';
import { LicenseShop, outcomesOf } from '../../../testing/license-shop';
import { homeLink } from '../../customers/pages/mails';
import { checkouts, refunds } from '../../payments/sandbox/tables';
import { settlePendingOrders } from './settle';

const API = '/cf/v1/dealer-management';

let gateway, replica, shop, sku;
beforeAll(async () => {
  gateway = await TestGateway.start();
  replica = await gateway.replica();
  shop = new LicenseShop(gateway, await gateway.signIn('admin'));
});
beforeEach(async () => {
  if (gateway.now > TEST_START) await shop.travelTo(TEST_START);
  sku = await shop.product();
});
afterAll(() => gateway.stop());

const read = ({ id }) => shop.admin.call(`GET ${API}/orders/{id}`, { params: { id } });
const cancel = ({ id }) => shop.admin.call(`POST ${API}/orders/{id}/cancel`, { params: { id } });
const send = (body) =>
  shop.admin.with({ 'idempotency-key': 'refused' }).call(`POST ${API}/orders`, { body });
const refund = ({ number }, body) =>
  gateway.operator.call('POST /platform/v1/orders/{number}/refunds', { params: { number }, body });

describe('an order', () => {
  it('is one order, one charge and 60 licenses, however often it is sent', async () => {
    const before = await gateway.db.$count(checkouts);
    const onReplica = replica.anonymous.with(shop.admin.headers);
    const [first, second] = await Promise.all([
      shop.order(sku, 60, 'lost-reply'),
      shop.order(sku, 60, 'lost-reply', onReplica),
    ]);
    expect(second).toEqual(first);
    expect(first).toMatchObject({ state: 'pending', total: 600_000, is_test: true });
    expect((await shop.pool(sku)).acquired).toBe(0);

    await Promise.all([shop.pay(first), shop.pay(second)]);
    await Promise.all([gateway.runJobs(), settlePendingOrders.run(replica.services)]);

    expect(await shop.order(sku, 60, 'lost-reply')).toMatchObject({
      id: first.id,
      state: 'completed',
      payment_url: null,
    });
    expect(await gateway.db.$count(checkouts)).toBe(before + 1);
    expect(await shop.pool(sku)).toMatchObject({ acquired: 60, available: 60 });
    await expect(shop.order(sku, 61, 'lost-reply')).rejects.toMatchObject({
      status: 409,
      extra: { code: 'idempotency_key_reused' },
    });
  });

  it('brings its licenses once when fulfilment dies halfway and another gateway takes over', async () => {
    const order = await shop.order(sku, 5);
    await shop.pay(order);
    // The confirmation mail is the last step, after the licenses have been written.
    const dying = jest.spyOn(gateway.services.jobs, 'enqueue').mockRejectedValue(new Error('died'));
    await gateway.runJobs();
    dying.mockRestore();
    expect([(await read(order)).state, (await shop.pool(sku)).acquired]).toEqual(['pending', 0]);

    await Promise.all([replica.runJobs(), settlePendingOrders.run(gateway.services)]);
    expect([(await read(order)).state, (await shop.pool(sku)).acquired]).toEqual(['completed', 5]);
    const mail = await gateway.mailTo('admin@harborlight.example');
    expect(mail.filter(({ subject }) => subject.includes(order.number))).toHaveLength(1);
  });

  it('completes even if the news of its payment is lost', async () => {
    const order = await shop.order(sku, 2);
    await shop.pay(order);
    await gateway.db.execute(sql`delete from pgboss.job where name = 'handle-payment-event'`);
    await settlePendingOrders.run(gateway.services);
    expect((await shop.pool(sku)).available).toBe(2);
  });

  it('fails when declined, and is cancelled a day after it was abandoned', async () => {
    const [declined, abandoned] = [await shop.order(sku, 1), await shop.order(sku, 1)];
    await shop.pay(declined, 'failed');
    await shop.travelTo(new Date(gateway.now.getTime() + DAY_MS));
    await shop.pay(abandoned);
    await settlePendingOrders.run(gateway.services);

    expect([(await read(declined)).state, (await read(abandoned)).state]).toEqual([
      'failed',
      'cancelled',
    ]);
    expect((await shop.pool(sku)).acquired).toBe(0);
  });

  it("completes when a payment beats its cancellation, and can't be paid after that", async () => {
    const [quick, slow] = [await shop.order(sku, 1), await shop.order(sku, 10)];
    expect((await cancel(quick)).state).toBe('cancelled');
    await cancel(slow);
    await shop.pay(quick);
    await gateway.runJobs();
    await shop.pay(slow);
    await gateway.runJobs();

    expect([(await read(quick)).state, (await read(slow)).state]).toEqual([
      'completed',
      'cancelled',
    ]);
    expect((await shop.pool(sku)).acquired).toBe(1);
  });

  it.each([0, -1, 1.5, 1e9])('refuses the quantity %d', async (quantity) => {
    await expect(send({ items: [{ sku, quantity }] })).rejects.toMatchObject({
      status: 400,
      extra: { fields: [{ field: 'items.0.quantity' }] },
    });
  });

  it('refuses a price from the client, a total over the maximum, and a missing key', async () => {
    const items = [{ sku, quantity: 1 }];
    for (const body of [{ items: [{ ...items[0], unit_price: 1 }] }, { items, total: 1 }])
      await expect(send(body)).rejects.toThrow("This field can't be set");
    await expect(send({ items: [{ sku, quantity: 10_000 }] })).rejects.toThrow(
      'Payment amount exceeds the maximum. Please adjust the quantity.',
    );
    await expect(shop.admin.call(`POST ${API}/orders`, { body: { items } })).rejects.toThrow(
      'Idempotency-Key',
    );
  });

  it('keeps its prices when the catalogue changes, and is hidden from other dealers', async () => {
    const order = await shop.buy(sku, 2);
    await gateway.operator.call('PATCH /platform/v1/products/{sku}', {
      params: { sku },
      body: { partner_price: 500, on_sale: false },
    });
    const other = await gateway.signIn('admin', OTHER_DEALER.tpp);

    expect((await read(order)).items).toMatchObject([{ unit_price: 10_000, amount: 20_000 }]);
    await expect(shop.order(sku, 1)).rejects.toMatchObject({ extra: { code: 'off_sale' } });
    expect((await other.send(`GET ${API}/orders/{id}`, { params: order })).statusCode).toBe(404);
    const csv = await shop.admin.send(`GET ${API}/orders/export`, { query: { q: order.number } });
    expect(csv.body).toContain('Completed,"2 × Core AI, 1 year",200.00,0.00');
  });
});

it('refunds available licenses only, once for each reference', async () => {
  const order = await shop.buy(sku, 3);
  const { cameraIds: camera_ids } = await shop.site([{}]);
  const { license_ids } = await shop.admin.call(`POST ${API}/license_assignments`, {
    body: { sku, camera_ids },
  });

  await expect(refund(order, { reference: 'a', quantity: 3 })).rejects.toThrow('has 2 of those');
  await Promise.all([1, 2].map(() => refund(order, { reference: 'a', quantity: 1 })));
  expect(await refund(order, { reference: 'b' })).toEqual({ quantity: 1, amount: 10_000 });
  expect(await read(order)).toMatchObject({ state: 'completed', refunded: 20_000 });

  await shop.admin.call(`POST ${API}/license_assignments/undo`, { body: { license_ids } });
  await refund(order, { reference: 'c' });
  await gateway.runJobs();
  const listed = await gateway.operator.call('GET /platform/v1/orders', { query: MAIN_DEALER });
  expect(listed.results.find(({ id }) => id === order.id).state).toBe('refunded');
  expect(await shop.pool(sku)).toMatchObject({ acquired: 3, void: 3 });
  expect(await gateway.db.select().from(refunds)).toMatchObject(Array(3).fill({ amount: 10_000 }));
});

it("answers a technician's calls to the store and the history with 403", async () => {
  const tech = await gateway.signIn('tech');
  const reads = ['products', 'cart', 'orders', 'orders/export', 'redeemed_keys'];
  for (const id of [
    ...reads.map((path) => `GET ${API}/${path}`),
    ...['orders', 'cart/items', 'redeemed_keys'].map((path) => `POST ${API}/${path}`),
  ])
    expect([id, (await tech.send(id)).statusCode]).toEqual([id, 403]);
});

describe('a license request', () => {
  const raise = (body, client = shop.admin) =>
    client.call(`POST ${API}/license_requests`, { body: { sku, quantity: 2, ...body } });
  const act = (verb, { id }, client = shop.admin, body = undefined) =>
    client.call(`POST ${API}/license_requests/{id}/${verb}`, { params: { id }, body });

  it('is fulfilled once when two admins do it at once', async () => {
    await shop.redeem(await shop.issueKey(sku, 4));
    const request = await raise({ customer_id: (await shop.site([{}, {}])).customerId });
    const onReplica = replica.anonymous.with(shop.admin.headers);

    expect(await outcomesOf([act('fulfil', request), act('fulfil', request, onReplica)])).toEqual([
      'ok',
      'request_completed',
    ]);
    expect(await shop.pool(sku)).toMatchObject({ assigned: 2, available: 2 });
    await expect(act('cart', request)).rejects.toThrow('has already been completed');
  });

  it('is fulfilled by paying for a cart that holds what the pool lacks', async () => {
    await shop.redeem(await shop.issueKey(sku, 1));
    const request = await raise({
      customer_id: (await shop.site([{}, {}, {}])).customerId,
      quantity: 3,
    });
    await act('cart', request);
    await act('cart', request);
    const cart = await (await gateway.signIn('admin')).call(`GET ${API}/cart`);
    expect(cart).toMatchObject({ items: [{ sku, quantity: 2 }], total: 20_000, requests: 1 });

    await shop.pay(await shop.order(sku, 2, cart.checkout_key));
    await gateway.runJobs();
    expect(await shop.pool(sku)).toMatchObject({ assigned: 3, available: 0 });
    expect((await shop.admin.call(`GET ${API}/cart`)).items).toEqual([]);
    await expect(act('fulfil', request)).rejects.toThrow('has already been completed');
  });

  it("comes from the customer's own page, which keeps what they typed when it refuses", async () => {
    const { customerId, email } = await shop.site([{}, {}]);
    const token = await homeLink.issue(gateway, customerId);
    const ask = (fields) =>
      gateway.app.inject({
        method: 'POST',
        url: `/pages/customer/licenses?token=${token}`,
        payload: { sku, note: '<b>Soon</b>', ...fields },
      });
    const requests = async () =>
      (await shop.admin.call(`GET ${API}/license_requests`, { query: { customerId } })).results;

    expect((await gateway.app.inject(`/pages/customer?token=${token}`)).body).toContain(
      'Cameras without a valid license: 2.',
    );
    expect((await ask({ quantity: '3' })).body).toMatch(
      /Ask for no more than that.*&#60;b&#62;Soon/s,
    );
    expect((await ask({ quantity: '1,5' })).body).toMatch(/whole number from 1.*value="1,5"/s);
    await ask({ quantity: '1', site_id: (await shop.site([{}])).siteId });
    expect(await requests()).toEqual([]);

    await ask({ quantity: '２' });
    await ask({ quantity: '2' });
    expect(await requests()).toMatchObject([{ state: 'valid', requester_id: null, quantity: 2 }]);
    await act('decline', (await requests())[0], shop.admin, { reason: 'Call us' });
    expect((await gateway.mailTo(email))[0].text).toContain('Call us');
  });

  it("is a technician's to raise and an admin's to decide, with a reason that is mailed", async () => {
    const tech = await gateway.signIn('tech');
    const [customer] = (await tech.call(`GET ${API}/customers`)).results;
    await expect(raise({ customer_id: customer.id, quantity: 900 }, tech)).rejects.toMatchObject({
      extra: { code: 'too_few_cameras' },
    });
    const request = await raise({ customer_id: customer.id }, tech);
    await expect(act('fulfil', request, tech)).rejects.toMatchObject({ status: 403 });

    await act('decline', request, shop.admin, { reason: 'No budget' });
    await expect(act('fulfil', request)).rejects.toThrow('is no longer valid');
    expect((await gateway.mailTo('tech@harborlight.example'))[0].text).toContain('No budget');
  });
});
