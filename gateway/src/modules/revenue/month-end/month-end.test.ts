import { parse } from 'csv-parse/sync';
import { eq, sql } from 'drizzle-orm';
import { NEW_DEALER } from '../../../demo/data/revenue-newcomer';
import { MAIN_DEALER, OTHER_DEALER, TEST_START } from '../../../testing';
import { sandboxWorld } from '../../../testing/billing-worlds';
import { LicenseShop } from '../../../testing/license-shop';
import { textOfPdf } from '../../../testing/pdf';
import { TestSubscriptions } from '../../../testing/test-subscriptions';
import { customers } from '../../customers/tables';
import { devices } from '../../fleet/devices/tables';
import { licenses, products } from '../../licensing/licenses/tables';

jest.setTimeout(60_000);

const API = '/cf/v1/dealer-management';
let world, gateway, shop;

beforeAll(async () => {
  world = await sandboxWorld();
  gateway = world.gateway;
  shop = new LicenseShop(gateway, undefined);
});
beforeEach(() => shop.travelTo(TEST_START));
afterAll(() => world.stop());

const get = (path, query) => shop.admin.call(`GET ${API}/${path}`, { query });
const post = (path, body, id) =>
  shop.admin.call(`POST ${API}/${path}`, { body, ...(id && { params: { id } }) });
const margins = async (query) => (await get('margins', { limit: 200, ...query })).results;
const marginOf = async ({ customerId }, month = '2026-06') =>
  (await margins({ month, q: customerId })).find(({ id }) => id === customerId);
const costOf = async (customer, month) => (await marginOf(customer, month))?.license_cost;
const exported = async (list, query) =>
  parse((await shop.admin.send(`GET ${API}/${list}/export`, { query })).body, {
    bom: true,
    columns: true,
  });
const sum = (values) => values.reduce((total, value) => total + value, 0);
const centsOf = (cell) => Number(cell.replace('.', ''));

/** A new customer whose cameras each get a year for $100.00, from 2026-06-15. */
async function licensed(cameras = 1) {
  const sku = await shop.product();
  await shop.buy(sku, cameras);
  const customer = await shop.site(Array(cameras).fill({}));
  const { license_ids } = await post('license_assignments', {
    sku,
    camera_ids: customer.cameraIds,
  });
  return { ...customer, sku, license_ids };
}

async function removeCamera({ customerId, cameraIds: [id] }) {
  await gateway.db.update(customers).set({ access: 'full' }).where(eq(customers.id, customerId));
  await shop.admin.call(`DELETE ${API}/devices/{id}`, { params: { id } });
}

describe('margins', () => {
  it('add up to each statement and to the summary, in the list and in its export', async () => {
    const { months } = await get('statements');
    expect(months.filter(({ refunded }) => refunded > 0).length).toBeGreaterThan(0);
    for (const { month, dealer_net } of months) {
      const rows = await margins({ month });
      const license_cost = sum(rows.map((row) => row.license_cost));
      const totals = { dealer_net, license_cost, margin: dealer_net - license_cost };
      expect(sum(rows.map((row) => row.dealer_net))).toBe(dealer_net);
      expect(await get('margins/summary', { month })).toMatchObject(totals);

      const lines = await exported('margins', { month });
      const headings = ['Your earnings (USD)', 'License cost (USD)', 'Margin (USD)'];
      expect(headings.map((heading) => sum(lines.map((line) => centsOf(line[heading]))))).toEqual(
        Object.values(totals),
      );
    }
  });

  it.each(['dealer_net', 'license_cost', 'margin'])('sort by the %s of the month', async (sort) => {
    const figures = (await margins({ month: '2026-02', sort })).map((row) => row[sort]);
    expect(new Set(figures).size).toBeGreaterThan(5);
    expect(figures).toEqual(figures.toSorted((a, b) => a - b));
  });

  it('can be narrowed to the losses', async () => {
    const all = await margins({ month: '2026-05' });
    const losses = await margins({ month: '2026-05', flag: 'loss' });
    expect(losses).toEqual(all.filter(({ margin }) => margin < 0));
    expect([losses.length > 0, losses.length < all.length]).toEqual([true, true]);
  });

  it('take a refund in the month that it is posted in, by the billing time zone', async () => {
    const dealer = new TestSubscriptions(world, MAIN_DEALER.id, shop.admin);
    const customer = await dealer.subscribe();
    const [{ transaction_id: transaction }] = await dealer.payments(customer);
    const refundAt = async (moment, amount) => {
      await shop.travelTo(moment);
      await gateway.operator.call('POST /platform/v1/payments/{transaction}/refunds', {
        params: { transaction },
        body: { amount, reference: moment },
      });
      await gateway.runJobs();
    };
    // Still June in Los Angeles.
    await refundAt('2026-07-01T06:59:00Z', 1499);
    await refundAt('2026-07-01T07:00:00Z', 2998);
    expect(await marginOf(customer, '2026-06')).toMatchObject({ dealer_net: 2099, margin: 2099 });
    expect(await marginOf(customer, '2026-07')).toMatchObject({ dealer_net: -2099 });
    expect(await marginOf(customer, '2026-05')).toBeUndefined();
  });

  it("are closed to those who see no money, and hold no other dealer's rows", async () => {
    const outsiders = [
      await gateway.signIn('tech'),
      await gateway.signIn('admin', OTHER_DEALER.tpp),
    ];
    for (const client of outsiders)
      await expect(client.call(`GET ${API}/margins`)).rejects.toMatchObject({ status: 403 });
    const newcomer = await gateway.signIn('admin', NEW_DEALER.tpp);
    expect((await newcomer.call(`GET ${API}/margins`)).total).toBe(0);
    expect(await newcomer.call(`GET ${API}/margins/summary`)).toMatchObject({
      month: '2026-06',
      dealer_net: 0,
      license_cost: 0,
    });
  });
});

describe("a license's cost", () => {
  it('is the price paid, spread by day, in cents that add up to it', async () => {
    const customer = await licensed(3);
    await gateway.db
      .update(products)
      .set({ partnerPrice: 1 })
      .where(eq(products.sku, customer.sku));
    const costs = [];
    for (let month = 4; month <= 18; month++) {
      const name = new Date(Date.UTC(2026, month)).toISOString().slice(0, 7);
      costs.push(await costOf(customer, name));
    }
    // 16 of 365 days, and then 31.
    expect(costs.slice(0, 3)).toEqual([undefined, 3 * 438, 3 * 849]);
    expect(costs.at(-1)).toBeUndefined();
    expect(sum(costs.slice(1, -1))).toBe(3 * 10_000);
  });

  it('follows a term that is no whole year', async () => {
    const customer = await licensed();
    const isIt = eq(licenses.id, customer.license_ids[0]);
    await gateway.db.update(licenses).set({ endsOn: '2026-07-01' }).where(isIt);
    expect(await costOf(customer, '2026-06')).toBe(9411);
    expect(await costOf(customer, '2026-07')).toBe(589);
  });

  it('is nothing for a license from a key, which is counted apart', async () => {
    const customer = await shop.site([{}, {}]);
    await post('license_assignments', {
      sku: await shop.product(1, 2),
      camera_ids: customer.cameraIds,
    });
    expect(await marginOf(customer)).toMatchObject({
      license_cost: 0,
      licenses: 2,
      unpriced_licenses: 2,
    });
  });

  it('is nothing for a trial, or once the assignment is undone', async () => {
    const customer = await licensed();
    await post('license_assignments/undo', { license_ids: customer.license_ids });
    await post('trials', { camera_ids: customer.cameraIds });
    expect(await marginOf(customer)).toBeUndefined();
  });

  it('stays with a removed camera, and goes with a move', async () => {
    const [from, to] = [await licensed(), await shop.site([{}])];
    await removeCamera(from);
    expect(await costOf(from)).toBe(438);
    await post('licenses/{id}/move', { camera_id: to.cameraIds[0] }, from.license_ids[0]);
    expect([await costOf(from), await costOf(to)]).toEqual([undefined, 438]);
  });

  it('is shown apart once its customer is discarded', async () => {
    const customer = await licensed();
    const id = customer.customerId;
    await gateway.db.update(customers).set({ stage: 'installing' }).where(eq(customers.id, id));
    await shop.travelTo('2026-06-25T19:00:00Z');
    const before = await get('margins/summary');
    await removeCamera(customer);
    await shop.admin.call(`DELETE ${API}/customers/{id}`, { params: { id } });
    expect(await get('margins/summary')).toMatchObject({
      license_cost: before.license_cost - 438,
      unallocated_license_cost: before.unallocated_license_cost + 438,
    });
  });

  it('is tallied as the licenses stand, after all of these changes', async () => {
    const tallied = `select dealer_id, customer_id, price, starts_on, ends_on, sum(size)
      from license_term_tallies group by 1, 2, 3, 4, 5 having sum(size) <> 0`;
    const counted = `select licenses.dealer_id, customer_id, price_paid(order_id, product_id), starts_on, ends_on, count(*)
      from licenses left join devices on devices.id = device_id where starts_on is not null group by 1, 2, 3, 4, 5`;
    const { rows } = await gateway.db.execute(
      sql.raw(`((${tallied}) except (${counted})) union all ((${counted}) except (${tallied}))`),
    );
    expect(rows).toEqual([]);
  });
});

describe('a customer with 67 cameras who subscribes for 22', () => {
  let customer;
  const flagged = async () => {
    const query = { flag: 'undersubscribed', limit: 200 };
    const [{ results }, { attention }] = [
      await get('subscriptions', query),
      await get('dashboard'),
    ];
    const line = attention.find(({ id }) => id === 'undersubscribed-customers');
    expect(line).toMatchObject({
      count: results.length,
      link: '/revenue/subscription?flag=undersubscribed',
    });
    return [
      results.some((row) => row.id === customer.id),
      (await margins(query)).some((row) => row.id === customer.customerId),
      (await marginOf(customer)).is_undersubscribed,
    ];
  };
  const subscribeFor = (cameras) =>
    shop.admin.call(`PUT ${API}/subscriptions/{id}/cameras`, {
      params: { id: customer.id },
      body: { cameras },
    });

  beforeAll(async () => {
    await shop.travelTo(TEST_START);
    const dealer = new TestSubscriptions(world, MAIN_DEALER.id, shop.admin);
    customer = await dealer.subscribe({ cameras: 22 });
    const { customerId } = customer;
    const { siteId } = await shop.site([{}]);
    const others = [{ kind: 'bridge' }, { removedAt: TEST_START }];
    await gateway.db.insert(devices).values(
      [...Array(67).fill({}), ...others].map((device, index) => ({
        dealerId: MAIN_DEALER.id,
        customerId,
        siteId,
        kind: 'camera',
        name: `Camera ${index}`,
        serial: `FLAGGED-${index}`,
        createdAt: TEST_START,
        ...device,
      })),
    );
  });

  it('is flagged in both lists, their exports and the dashboard', async () => {
    expect(await flagged()).toEqual([true, true, true]);
    expect(await marginOf(customer)).toMatchObject({
      cameras_in_service: 67,
      subscribed_cameras: 22,
    });
    for (const list of ['margins', 'subscriptions'])
      expect(await exported(list, { q: customer.customerId })).toMatchObject([
        { 'Cameras in service today': '67', Flag: 'More cameras than subscribed' },
      ]);
  });

  it('is no longer flagged once the next cycle covers every camera, or the subscription is ending', async () => {
    await subscribeFor(67);
    expect(await flagged()).toEqual([false, false, false]);
    await subscribeFor(66);
    expect(await flagged()).toEqual([true, true, true]);
    await post('subscriptions/{id}/cancel', undefined, customer.id);
    expect(await flagged()).toEqual([false, false, false]);
  });
});

describe("a transfer's reference", () => {
  it('is on each payment that moved earnings, in the export too, and finds its payment', async () => {
    const { results } = await get('payments', { month: '2026-05', limit: 200 });
    for (const { dealer_net, transfer_id } of results)
      expect(transfer_id === null).toBe(dealer_net === 0);
    const payment = results.find(({ transfer_id }) => transfer_id);
    expect((await get('payments', { q: payment.transfer_id })).results).toEqual([payment]);
    expect(await exported('payments', { q: payment.transfer_id })).toMatchObject([
      { 'Transfer reference': payment.transfer_id },
    ]);
  });
});

describe("the statement's PDF", () => {
  const download = (query) => shop.admin.send(`GET ${API}/statements/pdf`, { query });
  const textOf = async (query) => textOfPdf((await download(query)).rawPayload);

  it("has the month's totals, and every row with its references", async () => {
    const { months } = await get('statements');
    const { month, dealer_net, rows } = months.findLast(
      (each) => each.refunded > 0 && each.month < '2026-06',
    );
    const text = await textOf({ month });
    const earnings = (dealer_net / 100).toLocaleString('en-US', { minimumFractionDigits: 2 });
    for (const part of [
      `Your earnings $${earnings}`,
      `${rows} transactions`,
      'Final',
      'Test payments',
    ])
      expect(text).toContain(part);
    const { results } = await get('payments', { month, limit: 200 });
    for (const { transaction_id, transfer_id } of results)
      expect(text).toContain([transaction_id, transfer_id ?? ''].join(' '));
  });

  it('says that the running month is provisional, in the language asked for', async () => {
    expect(await textOf({ month: '2026-06', lang: 'zh-CN' })).toMatch(/2026年6月对账单.*数据暂定/);
  });

  it("is all zeros for a month without payments, and refused for one that hasn't begun", async () => {
    expect(await textOf({ month: '2020-01' })).toContain('Discount $0.00 Refunds $0.00');
    expect((await download({ month: '2026-07' })).json().extra.code).toBe('month_not_begun');
  });
});
