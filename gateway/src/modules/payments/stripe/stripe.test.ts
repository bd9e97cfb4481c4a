import { DAY_MS, HOUR_MS } from '@portal/shared-contracts/rules';
import { readConfig } from '../../../platform/config';
import { backUpTables } from '../../../testing/backups';
import { LicenseShop } from '../../../testing/license-shop';
import { completeSession, decideDebit } from '../../../testing/stripe/billing';
import { StripeWorld } from '../../../testing/stripe/world';
import { chooseProvider } from '../choose-provider';

jest.setTimeout(60_000);

const ORDERS = '/cf/v1/dealer-management/orders';

let world, books, gateway, shop, sku;
beforeAll(async () => {
  world = await StripeWorld.start();
  ({ gateway, books } = world);
  shop = new LicenseShop(gateway, await gateway.signIn('admin'));
});
beforeEach(async () => {
  world.server.fault = undefined;
  world.deliveries = () => 1;
  sku = await shop.product();
});
afterAll(() => world.stop());

const read = ({ id }) => shop.admin.call(`GET ${ORDERS}/{id}`, { params: { id } });
const stateOf = async (order) => (await read(order)).state;
const fail = (route, fault) => (world.server.fault = (called) => called === route && fault);
const wait = (milliseconds) => shop.travelTo(new Date(gateway.now.getTime() + milliseconds));
const mismatchesOf = async (reference) =>
  (await world.reconcile()).filter((mismatch) => mismatch.reference === reference);

describe('an order', () => {
  async function notify(type, options) {
    const { statusCode } = await world.deliver({ type, object: books.sessions.at(-1) }, options);
    await gateway.runJobs();
    return statusCode;
  }

  it('sends our prices, and completes once on repeated and reordered events', async () => {
    const order = await shop.order(sku, 60);
    const session = books.sessions.at(-1);
    expect(order.payment_url).toBe(session.url);
    expect(session.form).toMatchObject({
      'line_items[0][quantity]': '60',
      'line_items[0][price_data][unit_amount]': '10000',
      'managed_payments[enabled]': 'false',
      success_url: `http://portal.example/license/orders/history/license/${order.id}`,
    });

    completeSession(books, session, 'paid');
    for (const type of ['expired', 'completed', 'completed'])
      expect(await notify(`checkout.session.${type}`)).toBe(204);
    expect([await stateOf(order), (await shop.pool(sku)).acquired]).toEqual(['completed', 60]);
  });

  it('changes nothing on a wrong or stale signature', async () => {
    const order = await shop.order(sku, 1);
    await world.pay(order.payment_url);
    expect(await notify('checkout.session.completed', { secret: 'whsec_other' })).toBe(400);
    expect(await notify('checkout.session.completed', { ageSeconds: 600 })).toBe(400);
    expect(await stateOf(order)).toBe('pending');
  });

  it('waits for a bank debit, and fails with it', async () => {
    const order = await shop.order(sku, 1);
    await world.pay(order.payment_url, 'debit');
    await world.settle();
    expect(await stateOf(order)).toBe('pending');

    decideDebit(books, books.sessions.at(-1), 'failed');
    await world.settle();
    expect(await stateOf(order)).toBe('failed');
  });

  it('completes when its debit arrives unannounced, after it was cancelled', async () => {
    const order = await shop.order(sku, 2);
    await world.pay(order.payment_url, 'debit');
    await shop.admin.call(`POST ${ORDERS}/{id}/cancel`, { params: { id: order.id } });
    await world.settle();
    world.deliveries = () => 0;
    decideDebit(books, books.sessions.at(-1), 'succeeded');
    await world.reconcile();
    expect([await stateOf(order), (await shop.pool(sku)).acquired]).toEqual(['completed', 2]);
  });

  it.each(['drops', 'times-out', 'fails-before', 'fails-after'])(
    'gets one checkout at the next try when the first %s, and closes it on cancellation',
    async (fault) => {
      const before = books.sessions.length;
      fail('POST /v1/checkout/sessions', fault);
      await expect(shop.order(sku, 1, fault)).rejects.toThrow(/Order KO-\d+ is saved/);
      world.server.fault = undefined;

      const { id } = await shop.order(sku, 1, fault);
      await shop.admin.call(`POST ${ORDERS}/{id}/cancel`, { params: { id } });
      await gateway.runJobs();
      expect(books.sessions.slice(before)).toMatchObject([{ status: 'expired' }]);
    },
  );

  it('is reported when it was paid and a restore has lost it, until it is dismissed', async () => {
    const restore = await backUpTables(gateway.db, ['orders']);
    const { number, payment_url } = await shop.order(sku, 2);
    await world.pay(payment_url);
    await restore();
    const { id: reference } = books.sessions.at(-1);
    const [mismatch] = await mismatchesOf(reference);
    expect(mismatch.problem).toContain('$200.00');
    expect(mismatch.problem).toContain(number);

    await gateway.operator.call('DELETE /platform/v1/payment_mismatches/{id}', {
      params: { id: mismatch.id },
    });
    expect(await mismatchesOf(reference)).toEqual([]);
  });
});

describe("an order's refund", () => {
  async function buy(quantity) {
    const order = await shop.order(sku, quantity);
    await world.pay(order.payment_url);
    await world.settle();
    return { ...order, chargeId: books.charges.at(-1).id };
  }
  const refund = ({ number }, quantity, reference = 'ticket') =>
    gateway.operator.call('POST /platform/v1/orders/{number}/refunds', {
      params: { number },
      body: { reference, quantity },
    });
  const refundsOf = ({ chargeId }) =>
    books.refunds
      .filter(({ charge }) => charge === chargeId)
      .map(({ amount, status }) => `${amount} ${status}`);
  const NOT_SENT = { status: 502, extra: { code: 'refund_not_sent' } };

  it.each(['drops', 'fails-before', 'fails-after'])(
    'is paid once when the call %s',
    async (fault) => {
      const order = await buy(3);
      fail('POST /v1/refunds', fault);
      await expect(refund(order, 2)).rejects.toMatchObject(NOT_SENT);
      world.server.fault = undefined;
      await wait(fault === 'drops' ? 2 * DAY_MS : HOUR_MS);
      await world.settle();
      expect(refundsOf(order)).toEqual(['20000 succeeded']);
      expect(await read(order)).toMatchObject({ refunded: 20_000, refund_pending: 0 });
    },
  );

  it('reports no success while Stripe refuses it, and is sent when Stripe accepts', async () => {
    const order = await buy(2);
    const dispute = books.dispute(order.chargeId, 20_000);
    for (let repeat = 0; repeat < 2; repeat++)
      await expect(refund(order, 2)).rejects.toThrow(/void.*charge_disputed/);
    // The job runs out of tries.
    for (let tries = 0; tries < 17; tries++) await gateway.runJobs();
    expect(await read(order)).toMatchObject({ refunded: 20_000, refund_pending: 20_000 });
    expect(await mismatchesOf(order.number)).toMatchObject([
      { problem: expect.stringContaining('charge_disputed') },
    ]);

    world.deliveries = () => 0;
    books.closeDispute(dispute, 'won');
    expect(await mismatchesOf(order.number)).toEqual([]);
    expect(refundsOf(order)).toEqual(['20000 succeeded']);
  });

  it('is reported when it fails afterwards, and a repeat sends it again', async () => {
    const order = await buy(3);
    await refund(order, 1);
    books.failRefund(books.refunds.at(-1));
    await world.settle();
    expect(await read(order)).toMatchObject({ refund_pending: 10_000 });
    expect(await mismatchesOf(order.number)).toMatchObject([
      { problem: expect.stringContaining('$100.00') },
    ]);

    await Promise.all([refund(order, 1), refund(order, 1)]);
    await refund(order, 1);
    expect(refundsOf(order)).toEqual(['10000 failed', '10000 succeeded']);
    expect(await mismatchesOf(order.number)).toEqual([]);
    expect((await shop.pool(sku)).void).toBe(1);
  });

  it.each([1, 0])(
    "voids what a refund in Stripe's dashboard pays for (%i events)",
    async (deliveries) => {
      const order = await buy(5);
      world.deliveries = () => deliveries;
      books.refund(order.chargeId, 25_000);
      expect(await mismatchesOf(order.number)).toMatchObject([
        { problem: expect.stringContaining('$50.00') },
      ]);
      expect(await read(order)).toMatchObject({ state: 'completed', refunded: 25_000 });
      expect(await shop.pool(sku)).toMatchObject({ available: 3, void: 2 });

      // The $50 that voided nothing counts toward the rest.
      await refund(order);
      expect(refundsOf(order)).toEqual(['25000 succeeded', '25000 succeeded']);
      expect(await read(order)).toMatchObject({ state: 'refunded', refunded: 50_000 });
      expect(await mismatchesOf(order.number)).toEqual([]);
    },
  );

  it('is not paid again when the dashboard was quicker', async () => {
    const [late, stuck] = [await buy(2), await buy(2)];
    world.deliveries = () => 0;
    books.refund(late.chargeId, 10_000);
    await refund(late, 1);

    fail('POST /v1/refunds', 'unavailable');
    await expect(refund(stuck, 1)).rejects.toMatchObject(NOT_SENT);
    books.refund(stuck.chargeId, 10_000);
    world.server.fault = undefined;
    await world.reconcile();
    expect([late, stuck].map(refundsOf)).toEqual([['10000 succeeded'], ['10000 succeeded']]);
    expect(await shop.pool(sku)).toMatchObject({ available: 2, void: 2 });
  });

  it('voids the available licenses after a lost dispute', async () => {
    const order = await buy(2);
    await world.loseDispute(order.chargeId, 20_000);
    await world.settle();
    expect(await read(order)).toMatchObject({ state: 'refunded', refunded: 20_000 });
    await expect(refund(order)).rejects.toMatchObject({ extra: { code: 'not_refundable' } });
  });
});

describe('check-stripe', () => {
  const check = () => gateway.operator.call('GET /platform/v1/stripe/check');
  const advice = async () => (await check()).checks.flatMap(({ fix }) => fix ?? []).join('\n');
  const WEBHOOK = 'http://portal.example/platform/v1/stripe/webhook';

  it('says what to change, until nothing is left', async () => {
    expect(await advice()).toMatch(new RegExp(`Add .*${WEBHOOK}[^]*account-webhook`));

    const endpoint = books.add(books.endpoints, 'we', {
      url: WEBHOOK,
      status: 'enabled',
      enabled_events: ['checkout.session.completed', 'checkout.session.expired'],
    });
    books.platform.charges_enabled = false;
    books.platform.settings.payouts.schedule.interval = 'daily';
    fail('GET /v1/disputes', 'forbidden');
    expect(await advice()).toMatch(
      /disputes[^]*Activate[^]*manual[^]*invoice\.paid.*refund\.failed/,
    );
    expect(await advice()).not.toContain('checkout.session.completed');
    expect((await check()).ok).toBe(false);

    world.server.fault = undefined;
    books.platform.charges_enabled = true;
    books.platform.settings.payouts.schedule.interval = 'manual';
    endpoint.enabled_events = ['*'];
    books.destinations.push({
      status: 'enabled',
      event_payload: 'thin',
      webhook_endpoint: { url: WEBHOOK.replace('webhook', 'account-webhook') },
      enabled_events: (await advice()).match(/v2\.core[\w.[\]]*\w/g),
    });
    expect(await check()).toMatchObject({ ok: true });
    endpoint.status = 'disabled';
    expect(await advice()).toContain('disabled');
  });

  it('stops at a key that Stripe refuses', async () => {
    world.server.fault = () => 'forbidden';
    expect(await check()).toMatchObject({
      ok: false,
      checks: [{ fix: expect.stringContaining('STRIPE_SECRET_KEY') }],
    });
  });
});

it('refuses checkout outside demo mode without Stripe, and a key without its webhook secret', async () => {
  const config = { ...gateway.services.config, demo: false, STRIPE_SECRET_KEY: undefined };
  await expect(chooseProvider({ config })).rejects.toThrow('payments_not_configured');
  expect(() => readConfig({ STRIPE_SECRET_KEY: 'sk_test_x' })).toThrow('STRIPE_WEBHOOK_SECRET');
});
