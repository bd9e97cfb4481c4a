import { DAY_MS, HOUR_MS } from '@portal/shared-contracts/rules';
import { NEW_DEALER } from '../../demo/data/revenue-newcomer';
import { backUpTables, REVENUE_TABLES } from '../../testing/backups';
import { failInvoice, payInvoice, payOutsideStripe } from '../../testing/stripe/billing';
import { StripeWorld } from '../../testing/stripe/world';
import { TestSubscriptions } from '../../testing/test-subscriptions';

jest.setTimeout(120_000);

const API = '/cf/v1/dealer-management';
let world, books, gateway, dealer;

beforeAll(async () => {
  world = await StripeWorld.start();
  ({ gateway, books } = world);
  dealer = new TestSubscriptions(
    world,
    NEW_DEALER.id,
    await gateway.signIn('admin', NEW_DEALER.tpp),
  );
  await dealer.enable();
});
afterEach(() => {
  world.server.fault = undefined;
  world.deliveries = () => 1;
  // So that later tests' months pass quickly.
  for (const subscription of books.subscriptions) subscription.cancel_at_period_end = true;
});
afterAll(() => world.stop());

const fail = (route, fault) => (world.server.fault = (called) => called === route && fault);
const account = () => dealer.admin.call(`GET ${API}/payment_account`);
const onboarding = async () =>
  (await dealer.admin.call(`POST ${API}/payment_account/onboarding`)).url;
const rowsOf = async (customer) =>
  (await dealer.payments(customer))
    .map(({ status, dealer_net }) => `${status} ${dealer_net}`)
    .sort();
const refund = (transaction, amount, reference) =>
  gateway.operator.call('POST /platform/v1/payments/{transaction}/refunds', {
    params: { transaction },
    body: { amount, reference },
  });

async function wait(milliseconds) {
  gateway.advance(milliseconds);
  dealer.admin = await gateway.signIn('admin', NEW_DEALER.tpp);
  await world.renew();
  await world.settle();
}

async function expectTransfersToMatchLedger() {
  const { months } = await dealer.admin.call(`GET ${API}/statements`);
  expect(books.transferred()).toBe(months.reduce((sum, { dealer_net }) => sum + dealer_net, 0));
}

async function dismissAll() {
  for (const { id } of await world.reconcile())
    await gateway.operator.call('DELETE /platform/v1/payment_mismatches/{id}', { params: { id } });
}

describe('reconciliation', () => {
  it('makes the books right with every webhook dropped, over several pages', async () => {
    world.deliveries = () => 0;
    const customer = await dealer.subscribe();
    const [charge] = books.charges.slice(-1);
    books.refund(charge.id, 1000);
    await wait(31 * DAY_MS);
    await world.loseDispute(books.charges.at(-1).id, 4497);
    // Another business on the same account.
    for (let other = 0; other < 150; other++) books.add(books.invoices, 'in', { status: 'paid' });
    expect(await rowsOf(customer)).toEqual([]);

    expect(await world.reconcile()).toEqual([]);
    expect(await rowsOf(customer)).toEqual([
      'dispute -3148',
      'paid 3148',
      'paid 3148',
      'refund -700',
    ]);
    expect((await dealer.read(customer)).status).toBe('active');
    await expectTransfersToMatchLedger();
  });

  it('pays nothing twice after a restore, and brings back a subscription that it lost', async () => {
    const old = await dealer.subscribe();
    const restore = await backUpTables(gateway.db, REVENUE_TABLES);
    await dealer.createCode({ code: 'LOST', amount_off: 500 });
    const lost = await dealer.subscribe({ code: 'LOST' });
    await refund(books.charges.at(-1).id, 1000, 'ticket');
    await wait(31 * DAY_MS);
    const before = [
      await rowsOf(old),
      await rowsOf(lost),
      books.transfers.length,
      books.reversals.length,
    ];

    await restore();
    await wait(2 * DAY_MS);
    expect(await world.reconcile()).toEqual([]);
    expect([
      await rowsOf(old),
      await rowsOf(lost),
      books.transfers.length,
      books.reversals.length,
    ]).toEqual(before);
    expect(await dealer.read(lost)).toMatchObject({
      id: lost.id,
      status: 'active',
      code: 'LOST',
      cameras: 3,
    });
    await expectTransfersToMatchLedger();
  });

  it('reports a payment of an unknown customer, and transfers that the ledger lacks', async () => {
    await dealer.subscribe();
    const ours = books.transfers.at(-1);
    ours.amount_reversed = 100;
    const double = books.add(books.transfers, 'tr', { ...ours, amount_reversed: 0 });
    const restore = await backUpTables(gateway.db, [...REVENUE_TABLES, 'customers']);
    const offered = await dealer.offer();
    await dealer.redeem(offered);
    await world.pay(await dealer.paymentLink(offered));
    await restore();

    const problems = Object.fromEntries(
      (await world.reconcile()).map((row) => [row.reference, row.problem]),
    );
    expect(problems).toEqual({
      [ours.id]: expect.stringMatching(/\$30\.48.*\$31\.48/),
      [double.id]: expect.stringContaining('$31.48'),
      [books.invoices.at(-1).id]: expect.stringContaining('$44.97'),
    });

    ours.amount_reversed = 0;
    double.amount_reversed = double.amount;
    expect(await world.reconcile()).toMatchObject([{ subject: 'invoice' }]);
    books.subscriptions.at(-1).status = 'canceled';
    await dismissAll();
  });
});

describe.each(['fails-before', 'fails-after'])('a call that %s it takes effect', (fault) => {
  it("doesn't hold up a transfer for a day, or double it", async () => {
    fail('POST /v1/transfers', fault);
    const customer = await dealer.subscribe();
    world.server.fault = undefined;
    const sent = books.transfers.length;
    // Stripe may yet finish the call.
    await world.settle();
    expect(books.transfers).toHaveLength(sent);

    await wait(HOUR_MS);
    expect(await dealer.payments(customer)).toMatchObject([{ is_transfer_pending: false }]);
    await expectTransfersToMatchLedger();
  });

  it("doesn't block a coupon, which shows the code's name", async () => {
    const { id, code } = await dealer.createCode({ code: fault, amount_off: 500 });
    const offered = await dealer.offer();
    fail('POST /v1/coupons', fault);
    await dealer.redeem(offered, code);
    await world.settle();
    world.server.fault = undefined;
    await world.pay(await dealer.paymentLink(offered));
    await world.settle();
    expect(await dealer.payments(offered)).toMatchObject([{ discount: 500 }]);
    expect(books.coupons.get(id).name).toBe(code);
  });

  it("doesn't block a cancellation", async () => {
    const { id } = await dealer.subscribe();
    fail('POST /v1/subscriptions/:id', fault);
    await dealer.admin.call(`POST ${API}/subscriptions/{id}/cancel`, { params: { id } });
    await world.settle();
    world.server.fault = undefined;
    await world.settle();
    expect(books.subscriptions.at(-1).cancel_at_period_end).toBe(true);
  });
});

it('gives the dealer back what a failed refund took, and lets the operator send it again', async () => {
  const customer = await dealer.subscribe();
  const charge = books.charges.at(-1).id;
  await refund(charge, 4497, 'ticket');
  await world.settle();
  books.failRefund(books.refunds.at(-1));
  await world.settle();
  expect(await rowsOf(customer)).toEqual(['paid 3148', 'refund -3148', 'refund_failed 3148']);
  await expectTransfersToMatchLedger();
  expect(await world.reconcile()).toMatchObject([{ reference: charge }]);

  await refund(charge, 4497, 'ticket');
  await refund(charge, 4497, 'ticket');
  expect(await world.reconcile()).toEqual([]);
  expect(books.returned(charge)).toBe(4497);
  await expectTransfersToMatchLedger();
});

describe('a first bank debit', () => {
  async function subscribeByDebit(code) {
    const offered = await dealer.offer();
    await dealer.redeem(offered, code);
    await world.pay(await dealer.paymentLink(offered), 'debit');
    await world.reconcile();
    expect(await rowsOf(offered)).toEqual([]);
    return offered;
  }

  it('is booked when it arrives', async () => {
    const customer = await subscribeByDebit();
    payInvoice(books, books.invoices.at(-1));
    await world.settle();
    expect(await rowsOf(customer)).toEqual(['paid 3148']);
  });

  it.each([1, 0])(
    'ends the subscription when it fails, and renews the offer (%i events)',
    async (deliveries) => {
      const { code } = await dealer.createCode({
        code: `ONCE${deliveries}`,
        amount_off: 500,
        max_redemptions: 1,
      });
      const customer = await subscribeByDebit(code);
      world.deliveries = () => deliveries;
      failInvoice(books, books.invoices.at(-1));
      await world.reconcile();
      expect(books.subscriptions.at(-1).status).toBe('canceled');
      const { results } = await dealer.admin.call(`GET ${API}/subscriptions`, {
        query: { customerId: customer.customerId },
      });
      expect(results.map(({ status }) => status).sort()).toEqual(['cancelled', 'offered']);
      expect((await gateway.mailTo(customer.email))[0].subject).toBe('Your first payment failed');

      await dealer.redeem(customer, code);
      await world.pay(await dealer.paymentLink(customer));
      await world.reconcile();
      expect(await rowsOf(customer)).toEqual(['failed 0', 'paid 2648']);
    },
  );
});

it('keeps the card that paid an overdue invoice', async () => {
  const customer = await dealer.subscribe({ card: 'declining' });
  await wait(31 * DAY_MS);
  await world.pay(await dealer.paymentLink({ path: await dealer.browser.mailedPath(customer) }));
  await wait(31 * DAY_MS);
  expect(await rowsOf(customer)).toEqual(['failed 0', 'paid 3148', 'paid 3148', 'paid 3148']);
});

it("sends a transfer in three calls, however long the dealer's history", async () => {
  const history = books.transfers.splice(0);
  for (let earlier = 0; earlier < 12_000; earlier++)
    books.add(books.transfers, 'tr', { ...history[0] });
  world.server.calls.length = 0;
  await dealer.subscribe();
  books.transfers.splice(0, 12_000, ...history);
  expect(
    world.server.calls.filter((call) => /transfers|charges/.test(call)).length,
  ).toBeLessThanOrEqual(3);
  await expectTransfersToMatchLedger();
});

describe('the ledger books only what was collected', () => {
  const amountsOf = async (customer) =>
    (await dealer.payments(customer)).map(({ gross, charged, dealer_net }) => [
      gross,
      charged,
      dealer_net,
    ]);

  it("when a customer's credit pays for a part, or the invoice is paid elsewhere", async () => {
    const [credited, outside] = [
      await dealer.subscribe(),
      await dealer.subscribe({ card: 'declining' }),
    ];
    books.subscriptions.at(-2).balance = -2000;
    await wait(31 * DAY_MS);
    gateway.advance(1000);
    payOutsideStripe(books, books.invoices.at(-1));
    await world.settle();
    expect((await amountsOf(credited))[1]).toEqual([2497, 2497, 1748]);
    expect((await amountsOf(outside))[2]).toEqual([0, 0, 0]);
    await expectTransfersToMatchLedger();
    expect(await world.reconcile()).toMatchObject([{ subject: 'invoice' }, { subject: 'invoice' }]);
    await dismissAll();
  });

  it('when an invoice is too small to charge, and is added to the next', async () => {
    await dealer.createCode({ code: 'TINY', amount_off: 1469, duration: 'forever' });
    const customer = await dealer.subscribe({ code: 'TINY' });
    await dealer.admin.call(`PUT ${API}/subscriptions/{id}/cameras`, {
      params: { id: customer.id },
      body: { cameras: 1 },
    });
    await world.settle();
    await wait(31 * DAY_MS);
    await wait(31 * DAY_MS);
    expect((await amountsOf(customer)).map(([, charged]) => charged)).toEqual([3028, 0, 60]);
    expect(await world.reconcile()).toEqual([]);
  });
});

describe("a dealer's account", () => {
  it('can be replaced once it is closed, and then gets the earnings that waited', async () => {
    const customer = await dealer.subscribe();
    const closed = await onboarding();
    await world.decideAccount(closed, 'closed');
    await wait(31 * DAY_MS);
    expect(await account()).toMatchObject({ state: 'failed', is_closed: true });
    expect(await world.reconcile()).toMatchObject([{ subject: 'earnings' }]);

    const links = await Promise.all([onboarding(), onboarding()]);
    expect(books.accounts.size).toBe(2);
    await world.decideAccount(links[0], 'active');
    expect(await world.reconcile()).toEqual([]);
    expect(await account()).toMatchObject({ state: 'active', is_closed: false });
    expect((await dealer.payments(customer))[1].is_transfer_pending).toBe(false);
    expect(await world.balance(links[0].split('/').at(-1))).toBe(3148);
  });

  it("stays as it is when the key can't read any account", async () => {
    world.server.fault = (route) => route.includes('/v2/') && 'forbidden';
    await expect(dealer.admin.call(`POST ${API}/payment_account/refresh`)).rejects.toMatchObject({
      status: 502,
    });
    expect((await account()).state).toBe('active');
  });

  it("doesn't outlast test mode, and neither do its subscriptions", async () => {
    const customer = await dealer.subscribe();
    await world.reconcile();
    world.goLive();
    expect(await world.reconcile()).toEqual([]);
    expect(await account()).toMatchObject({ state: 'failed', is_closed: true, payments: 'live' });
    expect((await dealer.read(customer)).status).toBe('cancelled');
    expect(await onboarding()).toContain('acct_live');
  });
});
