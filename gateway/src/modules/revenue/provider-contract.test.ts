import { REVENUE_TERMS } from '@portal/shared-contracts/revenue';
import { DAY_MS, MINUTE_MS } from '@portal/shared-contracts/rules';
import { parse } from 'csv-parse/sync';
import { eq } from 'drizzle-orm';
import { NEW_DEALER } from '../../demo/data/revenue-newcomer';
import { sandboxWorld } from '../../testing/billing-worlds';
import { StripeWorld } from '../../testing/stripe/world';
import { TestSubscriptions } from '../../testing/test-subscriptions';
import { chooseProvider } from '../payments/choose-provider';
import { handlePaymentEvent } from '../payments/events';
import { findAccount } from './account/account';
import { paymentAccounts, payments, transfers } from './tables';

jest.setTimeout(60_000);

const API = '/cf/v1/dealer-management';

describe.each([
  ['the sandbox', sandboxWorld],
  ['Stripe', () => StripeWorld.start()],
])('subscriptions on %s', (providerName, startWorld) => {
  let world, gateway, dealer;

  const account = () => dealer.admin.call(`GET ${API}/payment_account`);
  const enable = (body = { irreversible: true }) =>
    dealer.admin.call(`POST ${API}/payment_account/enable`, { body });
  const onboarding = async () =>
    (await dealer.admin.call(`POST ${API}/payment_account/onboarding`)).url;
  async function decide(state) {
    await world.decideAccount(await onboarding(), state);
    await world.settle();
  }
  const balance = async () =>
    world.balance((await findAccount(gateway.db, NEW_DEALER.id)).providerId);
  const exportOf = async (query) =>
    (await dealer.admin.send(`GET ${API}/payments/export`, { query })).body;
  const statements = async () => (await dealer.admin.call(`GET ${API}/statements`)).months;
  const refund = ({ transaction_id: transaction }, amount, reference) =>
    gateway.operator.call('POST /platform/v1/payments/{transaction}/refunds', {
      params: { transaction },
      body: { amount, reference },
    });
  async function passMonth() {
    gateway.advance(31 * DAY_MS);
    dealer.admin = await gateway.signIn('admin', NEW_DEALER.tpp);
    await world.renew();
    await world.settle();
  }

  beforeAll(async () => {
    world = await startWorld();
    gateway = world.gateway;
    dealer = new TestSubscriptions(
      world,
      NEW_DEALER.id,
      await gateway.signIn('admin', NEW_DEALER.tpp),
    );
  });
  afterAll(() => world.stop());

  it('goes through the five account states, and enables only when active and agreed', async () => {
    expect(await account()).toMatchObject({ state: 'none', payments: 'test', consent: null });
    await expect(dealer.offer()).rejects.toMatchObject({
      extra: { code: 'subscription_not_enabled' },
    });
    expect(await onboarding()).not.toBe(await onboarding());
    expect((await account()).state).toBe('incomplete');

    for (const [state, requirements] of [
      ['incomplete', expect.arrayContaining(['identity'])],
      ['pending', []],
      ['failed', ['identity']],
    ]) {
      await decide(state);
      expect(await account()).toMatchObject({ state, requirements });
      await expect(enable()).rejects.toMatchObject({ extra: { code: 'account_not_active' } });
    }
    await decide('active');
    await expect(enable()).rejects.toMatchObject({ extra: { code: 'consent_missing' } });

    const agree = (version) =>
      dealer.admin.call(`POST ${API}/payment_account/consent`, { body: { version } });
    await expect(agree('0.1')).rejects.toMatchObject({ extra: { code: 'terms_changed' } });
    await agree(REVENUE_TERMS.version);
    const now = gateway.now.toISOString();
    expect(await enable()).toMatchObject({
      requirements: [],
      enabled_at: now,
      consent: { version: REVENUE_TERMS.version, name: 'Robin Hale', at: now },
    });
    expect(await dealer.admin.call(`POST ${API}/payment_account/dashboard`)).toEqual({
      url: expect.any(String),
    });
  });

  it("can't be disabled, and stops only new sign-ups when the account fails", async () => {
    const { enabled_at } = await account();
    gateway.advance(MINUTE_MS);
    await expect(enable({ irreversible: false })).rejects.toMatchObject({ status: 400 });
    await expect(enable({ irreversible: true, enabled: false })).rejects.toMatchObject({
      status: 400,
    });
    await expect(dealer.admin.call(`DELETE ${API}/payment_account/enable`)).rejects.toMatchObject({
      status: 404,
    });
    await expect(gateway.db.update(paymentAccounts).set({ enabledAt: null })).rejects.toThrow();

    const offered = await dealer.offer();
    await decide('failed');
    expect(await enable()).toMatchObject({ state: 'failed', enabled_at });
    await expect(dealer.offer()).rejects.toMatchObject({ extra: { code: 'account_not_active' } });
    await dealer.redeem(offered);
    await expect(dealer.paymentLink(offered)).rejects.toThrow('be taken at the moment');
    const { attention } = await dealer.admin.call(`GET ${API}/dashboard`);
    expect(attention.map(({ id }) => id)).toContain('inactive-payment-account');
    await decide('active');
  });

  it.each([
    ['', {}, ['44.97', '0.00', '44.97', '13.49', '31.48']],
    ['FIVE', { amount_off: 500 }, ['44.97', '5.00', '39.97', '13.49', '26.48']],
    ['TWENTY', { percent_off: 20 }, ['44.97', '8.99', '35.98', '13.49', '22.49']],
  ])(
    'agrees in preview, ledger, export and transfer with the code "%s"',
    async (code, off, dollars) => {
      const [gross, discount, charged, platform, dealer_net] = dollars.map((text) =>
        Number(text.replace('.', '')),
      );
      expect(
        await dealer.admin.call(`POST ${API}/promotion_codes/preview`, {
          body: { cameras: 3, ...off },
        }),
      ).toEqual({ gross, discount, charged, dealer_net });

      if (code) await dealer.createCode({ code, ...off });
      const before = await balance();
      const customer = await dealer.subscribe({ code });
      expect(await dealer.payments(customer)).toMatchObject([
        {
          status: 'paid',
          cameras: 3,
          gross,
          discount,
          charged,
          platform,
          dealer_net,
          is_transfer_pending: false,
        },
      ]);
      const [, row] = parse(await exportOf({ customerId: customer.customerId }), { bom: true });
      expect([row[8], row[9], row[11], row[12], row[13]]).toEqual(dollars);
      expect((await balance()) - before).toBe(dealer_net);
      expect(await dealer.read(customer)).toMatchObject({ status: 'active', next_charge: 4497 });
    },
  );

  it('posts and transfers once, however often an invoice is reported or a transfer retried', async () => {
    const customer = await dealer.subscribe();
    const before = await balance();
    const [row] = await gateway.db
      .select()
      .from(payments)
      .where(eq(payments.subscriptionId, customer.id));
    const event = { type: 'invoice.changed', invoiceId: row.sourceId };
    await Promise.all([1, 2, 3].map(() => handlePaymentEvent.run(event, gateway.services)));
    // As if the gateway had stopped between the provider's answer and storing it.
    await gateway.db
      .update(transfers)
      .set({ providerId: null })
      .where(eq(transfers.paymentId, row.id));
    await gateway.reconcile();
    await world.settle();
    expect(await dealer.payments(customer)).toMatchObject([{ is_transfer_pending: false }]);
    expect(await balance()).toBe(before);
    expect(
      await (await chooseProvider(gateway.services)).subscriptions.readReversals(row.chargeId),
    ).toEqual([]);
  });

  it('closes the payment page of a withdrawn offer, unless the customer paid first', async () => {
    const [late, quick] = [await dealer.offer(), await dealer.offer()];
    for (const offered of [late, quick]) await dealer.redeem(offered);
    const [lateLink, quickLink] = [await dealer.paymentLink(late), await dealer.paymentLink(quick)];
    await world.pay(quickLink);
    for (const { id } of [late, quick])
      await dealer.admin.call(`POST ${API}/subscriptions/{id}/cancel`, { params: { id } });
    await world.settle();
    await world.pay(lateLink);
    await world.settle();
    expect(await dealer.read(late)).toMatchObject({ status: 'withdrawn' });
    expect(await dealer.payments(late)).toEqual([]);
    expect(await dealer.read(quick)).toMatchObject({ status: 'active', is_ending: true });
  });

  it('follows subscriptions into the next month', async () => {
    await dealer.createCode({ code: 'BIG', amount_off: 2000, duration: 'forever' });
    const shrinking = await dealer.subscribe({ code: 'BIG' });
    const leaving = await dealer.subscribe();
    const failing = await dealer.subscribe({ card: 'declining' });
    await dealer.admin.call(`PUT ${API}/subscriptions/{id}/cameras`, {
      params: { id: shrinking.id },
      body: { cameras: 1 },
    });
    await dealer.browser.post(leaving.path, { answer: 'cancel' });
    await world.settle();
    expect(await dealer.read(shrinking)).toMatchObject({
      cameras: 3,
      next_cameras: 1,
      next_charge: 0,
    });
    expect(await dealer.read(leaving)).toMatchObject({
      status: 'active',
      is_ending: true,
      next_charge: null,
    });

    await passMonth();
    // Nothing was due, so this invoice is paid without a charge.
    expect((await dealer.payments(shrinking))[1]).toMatchObject({
      cameras: 1,
      gross: 1499,
      discount: 1499,
      charged: 0,
      platform: 0,
      dealer_net: 0,
    });
    expect((await dealer.read(leaving)).status).toBe('cancelled');
    expect(await dealer.payments(leaving)).toHaveLength(1);
    const { attention } = await dealer.admin.call(`GET ${API}/dashboard`);
    expect(attention).toContainEqual(expect.objectContaining({ id: 'failed-payments', count: 1 }));

    gateway.advance(MINUTE_MS);
    const path = await dealer.browser.mailedPath(failing);
    await world.pay(await dealer.paymentLink({ ...failing, path }));
    await world.settle();
    expect((await dealer.read(failing)).status).toBe('active');
    expect(
      (await dealer.payments(failing)).map(({ status, charged }) => [status, charged]),
    ).toEqual([
      ['paid', 4497],
      ['failed', 0],
      ['paid', 4497],
    ]);
  });

  it("takes back a refund's part in a new row, and leaves last month's statement alone", async () => {
    const [lastMonth, thisMonth] = await statements();
    const exported = await exportOf({ month: lastMonth.month });
    const { results } = await dealer.admin.call(`GET ${API}/payments`, {
      query: { month: lastMonth.month },
    });
    const payment = results.find(({ code }) => code === 'TWENTY');
    const before = await balance();

    for (const repeat of [1, 2]) {
      gateway.advance(repeat * MINUTE_MS);
      await refund(payment, 1000, 'ticket 1');
    }
    await expect(refund(payment, 2599, 'ticket 2')).rejects.toMatchObject({
      extra: { code: 'refund_too_large' },
    });
    await world.settle();
    expect(before - (await balance())).toBe(625);
    await world.loseDispute(payment.transaction_id, 3598);
    await world.settle();

    expect((await dealer.payments({ customerId: payment.customer.id })).slice(2)).toMatchObject([
      {
        status: 'refund',
        month: thisMonth.month,
        refunded: 1000,
        platform: -375,
        dealer_net: -625,
      },
      { status: 'dispute', refunded: 2598, platform: -974, dealer_net: -1624 },
    ]);
    const after = await statements();
    expect(after[0]).toEqual(lastMonth);
    expect(await exportOf({ month: lastMonth.month })).toBe(exported);
    expect(await balance()).toBe(after[0].dealer_net + after[1].dealer_net);
  });

  if (providerName === 'Stripe') {
    async function paidAtStripe() {
      const offered = await dealer.offer();
      await dealer.redeem(offered);
      await world.pay(await dealer.paymentLink(offered));
      const invoicePaid = world.books.events.find(({ type }) => type === 'invoice.paid');
      return { offered, invoicePaid, transfersBefore: world.books.transfers.length };
    }

    it('ignores a bad or stale signature, and takes a repeated, early invoice event once', async () => {
      const { offered, invoicePaid, transfersBefore } = await paidAtStripe();
      for (const fault of [{ secret: 'whsec_wrong' }, { ageSeconds: 301 }])
        expect((await world.deliver(invoicePaid, fault)).statusCode).toBe(400);
      await world.decideAccount(await onboarding(), 'failed', 'whsec_wrong');
      await gateway.runJobs();
      expect((await account()).state).toBe('active');
      expect((await dealer.read(offered)).status).toBe('offered');
      expect(await dealer.payments(offered)).toEqual([]);
      await world.decideAccount(await onboarding(), 'active');

      await Promise.all([1, 2, 3].map(() => world.deliver(invoicePaid)));
      await gateway.runJobs();
      expect((await dealer.read(offered)).status).toBe('active');
      await world.settle();
      const rows = await dealer.payments(offered);
      expect(rows).toHaveLength(1);
      expect(world.books.transfers.slice(transfersBefore)).toMatchObject([
        { amount: 3148, source_transaction: rows[0].transaction_id },
      ]);
    });

    it("pays once when a transfer's answer is lost, even after Stripe has forgotten the key", async () => {
      const { offered, transfersBefore } = await paidAtStripe();
      // From then on, the gateway can't look the transfer up either.
      world.server.fault = (route) =>
        (route === 'POST /v1/transfers' || world.books.transfers.length > transfersBefore) &&
        'drops';
      await world.settle();
      expect(await dealer.payments(offered)).toMatchObject([{ is_transfer_pending: true }]);

      world.server.fault = undefined;
      world.server.answers.clear();
      await world.settle();
      expect(await dealer.payments(offered)).toMatchObject([{ is_transfer_pending: false }]);
      expect(world.books.transfers).toHaveLength(transfersBefore + 1);
    });

    it('reuses the coupon of a code that was redeemed long ago', async () => {
      world.server.answers.clear();
      expect(await dealer.payments(await dealer.subscribe({ code: 'five' }))).toMatchObject([
        { discount: 500 },
      ]);
    });
  }
});
