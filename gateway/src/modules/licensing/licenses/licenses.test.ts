import { DAY_MS } from '@portal/shared-contracts/rules';
import { eq } from 'drizzle-orm';
import fc from 'fast-check';
import { OTHER_DEALER, TEST_START, TestGateway } from '../../../testing';
import { LicenseShop, outcomesOf } from '../../../testing/license-shop';
import { devices } from '../../fleet/devices/tables';
import { remindOfExpiry } from './reminders';

const API = '/cf/v1/dealer-management';

let gateway, replica, shop;
beforeAll(async () => {
  gateway = await TestGateway.start();
  replica = await gateway.replica();
  shop = new LicenseShop(gateway, undefined);
});
beforeEach(() => shop.travelTo(TEST_START));
afterAll(() => gateway.stop());

const onReplica = () => replica.anonymous.with(shop.admin.headers);
const preview = (query) => shop.admin.call(`GET ${API}/license_assignments/preview`, { query });
const assign = async (body, client = shop.admin) =>
  (await client.call(`POST ${API}/license_assignments`, { body })).license_ids;
const renew = async (body) =>
  assign({
    ...body,
    renew: true,
    fingerprint: (await preview({ ...body, renew: true })).fingerprint,
  });
const undo = (license_ids) =>
  shop.admin.call(`POST ${API}/license_assignments/undo`, { body: { license_ids } });
const move = (id, camera_id) =>
  shop.admin.call(`POST ${API}/licenses/{id}/move`, { params: { id }, body: { camera_id } });
const camera = async (id) =>
  (await shop.admin.call(`GET ${API}/camera_licenses`, { query: { id } })).results[0];
const lastDay = async (id) => (await camera(id)).licenses[0]?.ends_on;
const refusedAs = (code) => ({ extra: { code } });

describe('a term', () => {
  it('starts at assignment, and an early renewal follows on', async () => {
    await shop.travelTo('2026-01-10T20:00:00Z');
    const sku = await shop.product();
    await shop.buy(sku, 3);
    const { cameraIds: camera_ids } = await shop.site([{}]);

    await shop.travelTo('2026-03-01T20:00:00Z');
    await assign({ sku, camera_ids });
    expect(await lastDay(camera_ids[0])).toBe('2027-02-28');

    await shop.travelTo('2026-12-01T20:00:00Z');
    const { fingerprint } = await preview({ sku, camera_ids, renew: true });
    const renewal = { sku, camera_ids, renew: true, fingerprint };
    await assign(renewal);
    await expect(assign(renewal)).rejects.toMatchObject(refusedAs('stale_preview'));
    expect(await lastDay(camera_ids[0])).toBe('2028-02-29');
  });

  it("ends at the end of its last day in the site's zone, and then has 30 days of grace", async () => {
    await shop.travelTo('2025-06-27T23:30:00-07:00');
    const sku = await shop.product(1, 2);
    const { cameraIds: camera_ids } = await shop.site([{}]);
    await assign({ sku, camera_ids });
    const standingAt = async (moment) => {
      await shop.travelTo(moment);
      const { steps } = await preview({ sku, camera_ids });
      return [(await camera(camera_ids[0])).coverage, steps[0].outcome, steps[0].starts_on];
    };

    expect(await lastDay(camera_ids[0])).toBe('2026-06-26');
    expect(await standingAt('2026-06-26T23:59:00-07:00')).toContain('licensed');
    expect(await standingAt('2026-06-27T00:00:00-07:00')).toEqual(['grace', 'renew', '2026-06-27']);
    expect(await shop.pool(sku)).toMatchObject({ assigned: 0, expired: 1 });
    expect(await standingAt('2026-07-26T23:59:00-07:00')).toEqual(['grace', 'renew', '2026-06-27']);
    expect(await standingAt('2026-07-27T00:00:00-07:00')).toEqual([
      'unlicensed',
      'assign',
      '2026-07-27',
    ]);
  });

  it("keeps its last day when the site's zone changes", async () => {
    const sku = await shop.product(1, 1);
    const { siteId, cameraIds } = await shop.site([{}]);
    await assign({ sku, site_id: siteId });
    await shop.admin.call(`PUT ${API}/sites/{id}`, {
      params: { id: siteId },
      body: { name: 'Main', timezone: 'Pacific/Honolulu' },
    });

    await shop.travelTo('2027-06-14T23:59:00-10:00');
    expect((await camera(cameraIds[0])).coverage).toBe('licensed');
  });
});

describe('assignment', () => {
  it('gives the last license to one of two at once', async () => {
    const sku = await shop.product(1, 1);
    const [first, second] = (await shop.site([{}, {}])).cameraIds;
    expect(
      await outcomesOf([
        assign({ sku, camera_ids: [first] }),
        assign({ sku, camera_ids: [second] }, onReplica()),
      ]),
    ).toEqual(['not_enough_licenses', 'ok']);
    expect(await shop.pool(sku)).toMatchObject({ acquired: 1, assigned: 1 });
  });

  it('is all or nothing, and says why', async () => {
    const sku = await shop.product(1, 2);
    const { customerId } = await shop.site([{}, {}, {}]);
    await expect(assign({ sku, customer_id: customerId })).rejects.toThrow(
      `Add license failed. This needs 3 of ${sku}, and the pool has 2.`,
    );
    expect((await shop.pool(sku)).available).toBe(2);
  });

  it.each([5, 10])(
    'names the third-party cameras that Core AI of %i years leaves out',
    async (years) => {
      const sku = await shop.product(years, 2);
      const { siteId: site_id } = await shop.site([{}, { thirdParty: true }]);

      expect((await preview({ sku, site_id })).steps.map(({ outcome }) => outcome)).toEqual([
        'assign',
        'ineligible',
      ]);
      await expect(assign({ sku, site_id })).rejects.toThrow(/^Add license failed.*Camera 2/);
      expect(await assign({ sku, site_id, skip_ineligible: true })).toHaveLength(1);
    },
  );

  it("reaches neither another dealer's cameras nor an unassigned customer's", async () => {
    const sku = await shop.product(1, 2);
    const [own, foreign] = [await shop.site([{}]), await shop.site([{}], OTHER_DEALER.id)];
    const tech = await gateway.signIn('tech');
    const [id] = await assign({ sku, camera_ids: own.cameraIds });

    for (const attempt of [
      () => assign({ sku, camera_ids: foreign.cameraIds }),
      () => move(id, foreign.cameraIds[0]),
      () => assign({ sku, customer_id: own.customerId }, tech),
      () => tech.call(`POST ${API}/license_assignments/undo`, { body: { license_ids: [id] } }),
    ])
      await expect(attempt()).rejects.toMatchObject({ status: 404 });
    const seen = await tech.call(`GET ${API}/licenses`, { query: { sku } });
    expect(seen.results).toMatchObject([{ state: 'available', camera: null }]);
  });
});

describe('undo', () => {
  it("can't keep a license fresh", async () => {
    const sku = await shop.product(1, 1);
    const { cameraIds: camera_ids } = await shop.site([{}]);
    const ids = await assign({ sku, camera_ids });
    await undo(ids);
    expect(await assign({ sku, camera_ids })).toEqual(ids);
    await expect(undo(ids)).rejects.toMatchObject(refusedAs('undone_before'));
  });

  it('works for 7 days, and not beneath a renewal', async () => {
    const sku = await shop.product(1, 2);
    const { cameraIds: camera_ids } = await shop.site([{}]);
    const first = await assign({ sku, camera_ids });
    const second = await renew({ sku, camera_ids });

    await expect(undo(first)).rejects.toMatchObject(refusedAs('beneath_renewal'));
    await undo(second);
    await shop.travelTo(new Date(TEST_START.getTime() + 7 * DAY_MS));
    await expect(undo(first)).rejects.toMatchObject(refusedAs('undo_too_late'));
  });
});

it('moves a license off a removed camera with its renewal, checking eligibility again', async () => {
  const [short, long] = [await shop.product(1, 2), await shop.product(5, 1)];
  const [old, thirdParty, taken, spare] = (await shop.site([{}, { thirdParty: true }, {}, {}]))
    .cameraIds;
  const [id] = await assign({ sku: short, camera_ids: [old] });
  await renew({ sku: long, camera_ids: [old] });
  await assign({ sku: short, camera_ids: [taken] });
  await gateway.db.update(devices).set({ removedAt: gateway.now }).where(eq(devices.id, old));
  expect((await camera(old)).removed).toBe(true);

  await expect(move(id, thirdParty)).rejects.toMatchObject(refusedAs('third_party'));
  await expect(move(id, taken)).rejects.toMatchObject(refusedAs('already_licensed'));
  await move(id, spare);
  expect([await camera(old), await lastDay(spare)]).toEqual([undefined, '2032-06-14']);
});

describe('a key', () => {
  it('is redeemed in any case, with spaces or dashes', async () => {
    const sku = await shop.product();
    const key = await shop.issueKey(sku, 5);
    await expect(shop.redeem(`${key}X`)).rejects.toThrow(
      'This key is not valid. Please re-enter your license number and confirm again.',
    );
    await shop.redeem(` ${key.toLowerCase().replace('-', ' ').replace('-', '–').replace('-', '')}`);

    const { results } = await shop.admin.call(`GET ${API}/redeemed_keys`, { query: { q: sku } });
    expect(results).toMatchObject([{ ending: key.slice(-4), quantity: 5 }]);
    expect((await shop.pool(sku)).available).toBe(5);
  });

  it('goes to one of two dealers who redeem it at once', async () => {
    const key = await shop.issueKey(await shop.product(), 5);
    const other = await replica.signIn('admin', OTHER_DEALER.tpp);
    expect(await outcomesOf([shop.redeem(key), shop.redeem(key, other)])).toEqual([
      'invalid_key',
      'ok',
    ]);
  });

  it('is worthless once revoked', async () => {
    const key = await shop.issueKey(await shop.product(), 5);
    await gateway.operator.call('POST /platform/v1/license_keys/revoke', { body: { key } });
    await expect(shop.redeem(key)).rejects.toMatchObject(refusedAs('invalid_key'));
  });
});

describe('expiry', () => {
  it('is renewed from the pool first, with the shortfall in the cart, and a repeat adds nothing', async () => {
    const sku = await shop.product(1, 4);
    const { customerId: customer_id } = await shop.site([{}, {}, {}]);
    await assign({ sku, customer_id });
    await shop.travelTo('2027-05-01T19:00:00Z');
    const summary = () =>
      shop.admin.call(`GET ${API}/license_summary`, { query: { customerId: customer_id } });
    const renewAll = async () =>
      (await shop.admin.call(`POST ${API}/license_renewals`, { body: { customer_id } })).lines;

    expect((await summary()).expiring).toEqual({ 30: 0, 60: 3, 90: 3 });
    expect(await renewAll()).toMatchObject([{ due: 3, from_pool: 1, shortfall: 2 }]);
    expect(await renewAll()).toMatchObject([{ due: 2, from_pool: 0, shortfall: 2 }]);
    expect((await shop.admin.call(`GET ${API}/cart`)).items).toMatchObject([{ sku, quantity: 2 }]);
    expect((await summary()).expiring[60]).toBe(2);
  });

  it('is announced in one digest at 60, 30 and 7 days, however many replicas look', async () => {
    await shop.travelTo('2045-06-15T19:00:00Z');
    const sku = await shop.product(1, 3);
    const { customerId } = await shop.site([{}, {}, {}]);
    await assign({ sku, customer_id: customerId });

    const digests = [];
    for (const daysLeft of [61, 60, 59, 30, 8, 7, 1]) {
      gateway.setTime(new Date(Date.parse('2046-06-14T19:00:00Z') - daysLeft * DAY_MS));
      await Promise.all([gateway, replica].map(({ services }) => remindOfExpiry.run(services)));
      const mail = await gateway.mailTo('admin@harborlight.example');
      digests.push(mail.filter(({ text }) => text.includes(`${customerId} · 3 × Core AI`)).length);
    }
    expect(digests).toEqual([0, 1, 1, 2, 2, 3, 3]);
  });
});

it("keeps the pool's equation through any sequence of changes", async () => {
  const CHANGES = ['buy', 'redeem', 'assign', 'assign', 'undo', 'move', 'expire', 'refund'];
  const change = fc.tuple(fc.constantFrom(...CHANGES), fc.nat(2), fc.nat(2));
  const succeeded = new Set();

  async function play(changes) {
    const sku = await shop.product();
    const { cameraIds } = await shop.site([{}, {}, {}]);
    const expected = { acquired: 0, available: 0, void: 0 };
    const [orders, assigned] = [[], []];
    const gain = (count) => {
      expected.acquired += count;
      expected.available += count;
    };
    const actions = {
      async buy(a) {
        orders.push(await shop.buy(sku, a + 1));
        gain(a + 1);
      },
      redeem: async (a) => gain((await shop.redeem(await shop.issueKey(sku, a + 1))).quantity),
      async assign(a) {
        assigned.push(...(await renew({ sku, camera_ids: [cameraIds[a]] })));
        expected.available -= 1;
      },
      async undo() {
        await undo(assigned.slice(-1));
        assigned.pop();
        expected.available += 1;
      },
      move: (a, b) => move(assigned.at(-1 - (a % 2)), cameraIds[b]),
      expire: (a) => shop.travelTo(new Date(gateway.now.getTime() + [8, 370, 800][a] * DAY_MS)),
      async refund(a) {
        await gateway.operator.call('POST /platform/v1/orders/{number}/refunds', {
          params: { number: orders.at(-1).number },
          body: { reference: `refund ${expected.void}`, quantity: 1 + (a % 2) },
        });
        expected.available -= 1 + (a % 2);
        expected.void += 1 + (a % 2);
      },
    };

    for (const [name, a, b] of [['buy', 2], ['assign', 0], ...changes]) {
      await actions[name](a, b).then(
        () => succeeded.add(name),
        (error) => expect([400, 404, 409]).toContain(error.status),
      );
      const pool = await shop.pool(sku);
      expect(pool).toMatchObject(expected);
      expect(pool.assigned + pool.expired).toBe(assigned.length);
      expect(pool.available + pool.assigned + pool.expired + pool.void).toBe(pool.acquired);
    }
  }

  await fc.assert(fc.asyncProperty(fc.array(change, { minLength: 10, maxLength: 14 }), play), {
    seed: 7,
    numRuns: 6,
    endOnFailure: true,
  });
  expect(succeeded).toEqual(new Set(CHANGES));
});
