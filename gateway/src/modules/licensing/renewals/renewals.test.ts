import { eq } from 'drizzle-orm';
import { TEST_START, TestGateway } from '../../../testing';
import { LicenseShop, outcomesOf } from '../../../testing/license-shop';
import { devices } from '../../fleet';
import { settleCheckout } from '../orders/settle';
import { orders } from '../orders/tables';

const API = '/cf/v1/dealer-management';
// Licenses are assigned on 2026-06-15, for a year.
const [ENDS, RENEWED_ENDS, NEAR_THE_END] = ['2027-06-14', '2028-06-14', '2027-06-01T19:00:00Z'];

let gateway, shop;
beforeAll(async () => {
  gateway = await TestGateway.start();
  shop = new LicenseShop(gateway, undefined);
});
beforeEach(() => shop.travelTo(TEST_START));
afterAll(() => gateway.stop());

const read = (path, query) => shop.admin.call(`GET ${API}/${path}`, { query });
const post = (path, body) => shop.admin.call(`POST ${API}/${path}`, { body });
const onOrder = (id, action) =>
  shop.admin.call(`POST ${API}/orders/{id}/${action}`, { params: { id } });
const outcomeOf = (id) => shop.admin.call(`GET ${API}/orders/{id}/renewals`, { params: { id } });
const refusal = (code) => ({ extra: { code } });

const preview = (...sites) =>
  read('customer_renewals/preview', { customer_ids: sites.map(({ customerId }) => customerId) });
const confirm = ({ fingerprint }, ...sites) =>
  post('customer_renewals', {
    customer_ids: sites.map(({ customerId }) => customerId),
    fingerprint,
  });
const renew = async (...sites) => confirm(await preview(...sites), ...sites);

async function pay(orderId, outcome) {
  await shop.pay(await onOrder(orderId, 'payment'), outcome);
  await gateway.runJobs();
}

async function dueSite(cameras) {
  const sku = await shop.product();
  const site = await shop.licensedSite(sku, cameras);
  await shop.travelTo(NEAR_THE_END);
  return { ...site, sku };
}

describe('the renewals of a period', () => {
  it('come by customer with their money, in the list, its export and its sums alike', async () => {
    const { customerId, sku } = await dueSite(3);
    const money = { licenses: 3, cost: 30_000, list_price: 45_000, margin: 15_000 };
    const query = { customerId, period: 'quarter' };
    expect((await read('customer_renewals', query)).results).toMatchObject([
      { ...money, overdue: 0, endings: [{ sku, ends_on: ENDS, quantity: 3 }] },
    ]);
    expect(await read('customer_renewals/summary', query)).toEqual({
      ...money,
      customers: 1,
      from: null,
      through: '2027-06-30',
    });
    const file = await shop.admin.send(`GET ${API}/customer_renewals/export`, { query });
    expect(file.body).toContain('3,0,0,300.00,450.00,150.00');

    const next = { customerId, period: 'next_quarter' };
    expect((await read('customer_renewals', next)).total).toBe(0);
    expect(await read('customer_renewals/summary', next)).toMatchObject({
      from: '2027-07-01',
      through: '2027-09-30',
      cost: 0,
    });
    expect((await read('customer_renewals', { customerId, range: [ENDS, ENDS] })).total).toBe(1);
  });

  it('sort by the figures of that period, which add up to its sums', async () => {
    const query = { period: '90d', sort: '-cost', limit: 200 };
    const costs = (await read('customer_renewals', query)).results.map(({ cost }) => cost);
    expect(costs.length).toBeGreaterThan(5);
    expect(costs).toEqual(costs.toSorted((a, b) => b - a));
    const { cost } = await read('customer_renewals/summary', query);
    expect(costs.reduce((sum, each) => sum + each)).toBe(cost);
  });
});

describe('renewing customers', () => {
  it('takes the pool at once and the shortfall on payment, once, for the chosen only', async () => {
    const sku = await shop.product();
    const [first, second, other] = [
      await shop.licensedSite(sku, 2),
      await shop.licensedSite(sku, 2),
      await shop.licensedSite(sku, 1),
    ];
    await shop.redeem(await shop.issueKey(sku, 1));
    await shop.travelTo(NEAR_THE_END);

    expect(await preview(first, second)).toMatchObject({
      customers: [{ licenses: 2, cost: 20_000 }, { licenses: 2 }],
      lines: [{ from_pool: 1, to_buy: 3 }],
      to_pay: 30_000,
    });
    const { renewed, order_id } = await renew(first, second);
    expect(renewed).toBe(1);
    await pay(order_id);
    const [{ checkoutId }] = await gateway.db.select().from(orders).where(eq(orders.id, order_id));
    await settleCheckout(gateway.services, checkoutId);

    for (const { customerId } of [first, second])
      expect(await shop.endDates(customerId)).toEqual([RENEWED_ENDS, RENEWED_ENDS]);
    expect(await shop.endDates(other.customerId)).toEqual([ENDS]);
    expect(await shop.pool(sku)).toMatchObject({ acquired: 9, available: 0, assigned: 9 });
    expect(await outcomeOf(order_id)).toEqual({ ordered: 3, renewed: 3, skipped: [] });
  });

  it('buys nothing twice, for a second user or through the older call', async () => {
    const site = await dueSite(2);
    const seen = await preview(site);
    expect(await outcomesOf([confirm(seen, site), confirm(seen, site)])).toEqual([
      'nothing_to_renew',
      'ok',
    ]);
    expect(await preview(site)).toMatchObject({ lines: [], on_order: 2 });
    expect(await post('license_renewals', { customer_id: site.customerId })).toEqual({ lines: [] });
  });

  it('charges only the price that was previewed', async () => {
    const site = await dueSite(1);
    const seen = await preview(site);
    await gateway.operator.call('PATCH /platform/v1/products/{sku}', {
      params: { sku: site.sku },
      body: { partner_price: 12_000 },
    });
    await expect(confirm(seen, site)).rejects.toMatchObject(refusal('stale_preview'));
  });

  it('uses the pool for a product that is off sale, and says what stays due', async () => {
    const site = await dueSite(3);
    await shop.redeem(await shop.issueKey(site.sku, 1));
    await gateway.operator.call('PATCH /platform/v1/products/{sku}', {
      params: { sku: site.sku },
      body: { on_sale: false },
    });
    expect(await preview(site)).toMatchObject({ to_pay: 0, left: 2 });
    expect(await renew(site)).toEqual({ renewed: 1, order_id: null });
  });

  it('skips a camera that was removed, renewed by hand or lost its license before payment', async () => {
    const site = await dueSite(4);
    const [removed, byHand, movedFrom] = site.cameraIds;
    const { order_id } = await renew(site);

    await gateway.db.update(devices).set({ removedAt: gateway.now }).where(eq(devices.id, removed));
    await shop.redeem(await shop.issueKey(site.sku, 1));
    await shop.assign(site.sku, [byHand]);
    const [{ id }] = (await read('licenses', { cameraId: movedFrom })).results;
    await shop.admin.call(`POST ${API}/licenses/{id}/move`, {
      params: { id },
      body: { camera_id: (await shop.site([{}])).cameraIds[0] },
    });
    await pay(order_id);

    expect(await shop.endDates(site.customerId)).toEqual([
      ENDS,
      RENEWED_ENDS,
      undefined,
      RENEWED_ENDS,
    ]);
    expect(await outcomeOf(order_id)).toMatchObject({
      renewed: 1,
      skipped: [
        { reason: 'camera_removed' },
        { reason: 'renewed_since' },
        { reason: 'license_gone' },
      ],
    });
    expect((await shop.pool(site.sku)).available).toBe(3);
  });

  it.each([
    ['fails', (id) => pay(id, 'failed')],
    ['is cancelled', (id) => onOrder(id, 'cancel')],
  ])('leaves them due when the order %s', async (_, end) => {
    const site = await dueSite(2);
    await end((await renew(site)).order_id);
    expect(await preview(site)).toMatchObject({ on_order: 0, lines: [{ to_buy: 2 }] });
  });

  it('renews once when a cancelled order and its replacement are both paid', async () => {
    const site = await dueSite(1);
    const { order_id: cancelled } = await renew(site);
    await shop.pay(await onOrder(cancelled, 'payment'));
    await onOrder(cancelled, 'cancel');
    const { order_id: replacement } = await renew(site);
    await gateway.runJobs();
    await pay(replacement);

    expect(await shop.endDates(site.customerId)).toEqual([RENEWED_ENDS]);
    expect((await outcomeOf(cancelled)).renewed).toBe(1);
    expect((await outcomeOf(replacement)).skipped).toMatchObject([{ reason: 'renewed_since' }]);
    expect((await shop.pool(site.sku)).available).toBe(1);
  });

  it('starts a new term if grace ends before the payment', async () => {
    const site = await dueSite(1);
    await shop.travelTo('2027-07-15T05:00:00Z');
    const { order_id } = await renew(site);
    await shop.travelTo('2027-07-15T09:00:00Z');
    await pay(order_id);
    expect(await shop.endDates(site.customerId)).toEqual(['2028-07-14']);
  });
});

describe('aligning end dates', () => {
  const plan = ({ customerId }) => read('term_alignments/preview', { customer_id: customerId });
  const align = ({ customerId }, { fingerprint }) =>
    post('term_alignments', { customer_id: customerId, fingerprint });

  /** The second camera is licensed 100 days after the first. */
  async function staggered() {
    const sku = await shop.product(1, 3);
    const site = await shop.site([{}, {}]);
    await shop.assign(sku, site.cameraIds.slice(0, 1));
    await shop.travelTo('2026-09-23T19:00:00Z');
    return { ...site, sku, recent: await shop.assign(sku, site.cameraIds.slice(1)) };
  }

  it('trades days as previewed, keeps the pool as it was, and rules out an undo', async () => {
    const site = await staggered();
    const [pool, seen] = [await shop.pool(site.sku), await plan(site)];
    expect(seen).toMatchObject({ ends_on: '2027-08-03', lines: [{ days: 50 }, { days: -50 }] });

    expect(await outcomesOf([align(site, seen), align(site, seen)])).toEqual([
      'nothing_to_align',
      'ok',
    ]);
    expect(await shop.endDates(site.customerId)).toEqual(['2027-08-03', '2027-08-03']);
    expect(await shop.pool(site.sku)).toEqual(pool);
    await expect(
      post('license_assignments/undo', { license_ids: site.recent }),
    ).rejects.toMatchObject(refusal('aligned'));

    await shop.travelTo('2027-08-04T06:59:00Z');
    expect(await shop.pool(site.sku)).toMatchObject({ acquired: 3, available: 1, assigned: 2 });
    await shop.travelTo('2027-08-04T07:00:00Z');
    expect(await shop.pool(site.sku)).toMatchObject({ acquired: 3, available: 1, expired: 2 });
    expect(await plan(site)).toMatchObject({ ends_on: null, overdue: 2 });
  });

  it('refuses a preview from before a renewal, and then counts that renewal', async () => {
    const site = await staggered();
    const seen = await plan(site);
    await shop.assign(site.sku, site.cameraIds.slice(0, 1));
    await expect(align(site, seen)).rejects.toMatchObject(refusal('stale_preview'));

    await align(site, await plan(site));
    expect(await shop.endDates(site.customerId)).toEqual(['2028-02-02', '2028-02-02']);
  });
});
