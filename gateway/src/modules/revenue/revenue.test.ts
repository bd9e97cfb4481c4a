import { DAY_MS } from '@portal/shared-contracts/rules';
import { parse } from 'csv-parse/sync';
import { NEW_DEALER } from '../../demo/data/revenue-newcomer';
import { demoId, MAIN_DEALER, OTHER_DEALER } from '../../testing';
import { sandboxWorld } from '../../testing/billing-worlds';
import { TestSubscriptions } from '../../testing/test-subscriptions';
import { payments } from './tables';

jest.setTimeout(60_000);

const API = '/cf/v1/dealer-management';
let world, gateway, dealer, newcomer;

const readCode = async ({ id }) =>
  (await dealer.admin.call(`GET ${API}/promotion_codes`, { query: { id } })).results[0];
const remove = ({ id }, client = dealer.admin) =>
  client.call(`DELETE ${API}/promotion_codes/{id}`, { params: { id } });
const refused = (code) => ({ extra: { code } });

beforeAll(async () => {
  world = await sandboxWorld();
  gateway = world.gateway;
  dealer = new TestSubscriptions(world, MAIN_DEALER.id, await gateway.signIn('admin'));
  newcomer = new TestSubscriptions(
    world,
    NEW_DEALER.id,
    await gateway.signIn('admin', NEW_DEALER.tpp),
  );
});
afterAll(() => world.stop());

describe('the ledger', () => {
  it('has a year in which every statement equals its rows and its export', async () => {
    const { months } = await dealer.admin.call(`GET ${API}/statements`);
    expect(months.length).toBeGreaterThanOrEqual(12);
    const columns = ['gross', 'discount', 'refunded', 'charged', 'platform', 'dealer_net'];
    const sum = (values) => values.reduce((total, value) => total + value, 0);

    for (const statement of months) {
      const query = { month: statement.month, limit: 200 };
      const { results } = await dealer.admin.call(`GET ${API}/payments`, { query });
      const csv = await dealer.admin.send(`GET ${API}/payments/export`, { query });
      const lines = parse(csv.body, { bom: true, from_line: 2 });
      const totals = columns.map((column) => statement[column]);
      expect(results).toHaveLength(statement.rows);
      expect(columns.map((column) => sum(results.map((row) => row[column])))).toEqual(totals);
      expect(
        columns.map((_, index) =>
          sum(lines.map((line) => Number(line[8 + index].replace('.', '')))),
        ),
      ).toEqual(totals);
    }
  });

  it('only grows', async () => {
    await expect(gateway.db.update(payments).set({ cameras: 1 })).rejects.toThrow();
    await expect(gateway.db.delete(payments)).rejects.toThrow();
  });

  it("is closed to technicians and to dealers without the feature, and holds no other dealer's rows", async () => {
    for (const client of [
      await gateway.signIn('tech'),
      await gateway.signIn('admin', OTHER_DEALER.tpp),
    ])
      await expect(client.call(`GET ${API}/payments`)).rejects.toMatchObject({ status: 403 });
    for (const list of ['payments', 'subscriptions', 'promotion_codes'])
      expect((await newcomer.admin.call(`GET ${API}/${list}`)).total).toBe(0);
    const { id } = await dealer.offer();
    await expect(
      newcomer.admin.call(`POST ${API}/subscriptions/{id}/cancel`, { params: { id } }),
    ).rejects.toMatchObject({ status: 404 });
    await expect(remove({ id: demoId('code SAVE10') }, newcomer.admin)).rejects.toMatchObject({
      status: 404,
    });
  });
});

describe('promotion codes', () => {
  it("takes save10 and SAVE10 for one code, which is the dealer's own", async () => {
    await expect(dealer.createCode({ code: 'save10', amount_off: 100 })).rejects.toMatchObject(
      refused('code_taken'),
    );
    await newcomer.createCode({ code: 'save10', amount_off: 100 });
    await newcomer.createCode({ code: 'THEIRS', amount_off: 100 });
    expect((await dealer.redeem(await dealer.offer(), 'THEIRS')).body).toContain('know this code');
    expect(await dealer.payments(await dealer.subscribe({ code: ' save10 ' }))).toMatchObject([
      { code: 'SAVE10', discount: 1000 },
    ]);
  });

  it.each([
    [{ code: 'a b', amount_off: 1 }, 'invalid_code'],
    [{ amount_off: 1, percent_off: 1 }, 'invalid_discount'],
    [{}, 'invalid_discount'],
    [{ amount_off: 1, duration: 'repeating' }, 'invalid_months'],
    [{ amount_off: 1, expires_on: '2026-06-14' }, 'expiry_past'],
    [{ percent_off: 70.01 }, 'discount_too_large'],
    [{ percent_off: 1.005 }, 'invalid_input'],
  ])('refuses %j', (body, code) =>
    expect(dealer.createCode({ code: 'REFUSED', ...body })).rejects.toMatchObject(refused(code)),
  );

  it("refuses a discount beyond the dealer's share where the camera count decides", async () => {
    const preview = (amount_off) =>
      dealer.admin.call(`POST ${API}/promotion_codes/preview`, {
        body: { cameras: 3, amount_off },
      });
    expect((await preview(3148)).dealer_net).toBe(0);
    await expect(preview(3149)).rejects.toMatchObject(refused('discount_too_large'));
    const code = await dealer.createCode({ code: 'LARGE', amount_off: 3149 });
    const reply = await dealer.redeem(await dealer.offer(3), 'large');
    expect(reply.body).toMatch(/too large[^]*value="large"/);
    expect((await readCode(code)).reserved).toBe(0);
  });

  it('deletes an unused code, and archives a used one whose discount goes on', async () => {
    const unused = await dealer.createCode({ code: 'UNUSED', percent_off: 12.5 });
    expect(await remove(unused)).toEqual({ outcome: 'deleted' });
    expect(await readCode(unused)).toBeUndefined();

    const used = await dealer.createCode({
      code: 'USED',
      amount_off: 500,
      duration: 'repeating',
      months: 2,
    });
    const customer = await dealer.subscribe({ code: 'USED' });
    expect([await remove(used), await remove(used)]).toEqual(
      Array(2).fill({ outcome: 'archived' }),
    );
    expect(await readCode(used)).toMatchObject({ status: 'archived', uses: 1, cost: 500 });
    expect((await dealer.read(customer)).next_charge).toBe(3997);
    expect((await dealer.redeem(await dealer.offer(), 'USED')).body).toContain(
      'no longer available',
    );
  });

  it('never loses a code that is redeemed while it is being deleted', async () => {
    for (const turn of [0, 1, 2, 3]) {
      const code = await dealer.createCode({ code: `RACE${turn}`, amount_off: 100 });
      const offered = await dealer.offer();
      // Later turns hold the deletion back a little, so that both orders come up.
      const delayed = async () => {
        for (let read = 0; read < turn; read++) await readCode(code);
        return remove(code);
      };
      const [{ outcome }, reply] = await Promise.all([
        delayed(),
        dealer.redeem(offered, code.code),
      ]);
      expect([outcome, reply.statusCode, (await readCode(code))?.status]).toEqual(
        outcome === 'archived' ? ['archived', 303, 'archived'] : ['deleted', 400, undefined],
      );
    }
  });

  it("gives a code's last use to one of two customers, and frees it if they don't pay", async () => {
    const code = await dealer.createCode({ code: 'LAST', amount_off: 100, max_redemptions: 1 });
    const offers = [await dealer.offer(), await dealer.offer()];
    const replies = await Promise.all(offers.map((offered) => dealer.redeem(offered, 'LAST')));
    expect(replies.map(({ statusCode }) => statusCode).sort()).toEqual([303, 400]);
    expect(await readCode(code)).toMatchObject({ uses: 0, reserved: 1, status: 'active' });

    const winner = offers[replies.findIndex(({ statusCode }) => statusCode === 303)];
    await dealer.paymentLink(winner);
    await dealer.browser.post(winner.path, { answer: 'restart' });
    await world.settle();
    expect(await readCode(code)).toMatchObject({ uses: 0, reserved: 0, status: 'active' });
  });

  it('expires a code at the end of its last day, and an unpaid sign-up after a day', async () => {
    const code = await dealer.createCode({
      code: 'TODAY',
      amount_off: 100,
      expires_on: '2026-06-15',
    });
    const [first, second] = [await dealer.offer(), await dealer.offer()];
    gateway.setTime('2026-06-16T06:59:59Z');
    expect((await dealer.redeem(first, 'TODAY')).statusCode).toBe(303);
    await world.settle();
    gateway.advance(1000);
    expect((await dealer.redeem(second, 'TODAY')).body).toContain('has expired');

    gateway.advance(DAY_MS);
    await gateway.reconcile();
    dealer.admin = await gateway.signIn('admin');
    expect(await readCode(code)).toMatchObject({ status: 'expired', uses: 0, reserved: 0 });
  });
});

describe("the operator's plans", () => {
  const change = (id, body) =>
    gateway.operator.call('PATCH /platform/v1/plans/{id}', { params: { id }, body });

  it("keeps an offer's price and a posted rate when the plan changes", async () => {
    const earlier = await dealer.subscribe();
    const offered = await dealer.offer();
    await change(demoId('plan Standard'), { price: 2000, platform_rate_bps: 1000 });
    await dealer.redeem(offered);
    await world.pay(await dealer.paymentLink(offered));
    await world.settle();
    expect(await dealer.payments(earlier)).toMatchObject([{ gross: 4497, platform: 1349 }]);
    expect(await dealer.payments(offered)).toMatchObject([{ gross: 4497, platform: 450 }]);
  });

  it('always has one default, and takes no offers on a retired plan', async () => {
    const standard = demoId('plan Standard');
    await expect(change(standard, { is_retired: true })).rejects.toMatchObject(
      refused('default_plan_needed'),
    );
    const { id } = await gateway.operator.call('POST /platform/v1/plans', {
      body: {
        name_en: 'Plus',
        name_zh: '增强版',
        description_en: 'More.',
        description_zh: '更多。',
        price: 1999,
        platform_rate_bps: 2500,
        is_default: true,
      },
    });
    await change(standard, { is_retired: true });
    const { results } = await dealer.admin.call(`GET ${API}/plans`);
    expect(results.map(({ name }) => name)).toEqual(['Essential', 'Plus', 'Premium']);
    expect(results.filter((plan) => plan.is_default)).toMatchObject([{ id }]);
    await expect(dealer.offer()).rejects.toMatchObject(refused('plan_retired'));
  });
});
