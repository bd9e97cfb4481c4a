import { DAY_MS, HOUR_MS } from '@portal/shared-contracts/rules';
import { eq } from 'drizzle-orm';
import { NEW_DEALER } from '../../demo/data/revenue-newcomer';
import { demoId, Random } from '../../demo/random';
import { backUpTables, REVENUE_TABLES } from '../../testing/backups';
import { failInvoice, payInvoice } from '../../testing/stripe/billing';
import { StripeWorld } from '../../testing/stripe/world';
import { TestSubscriptions } from '../../testing/test-subscriptions';
import { payments, subscriptions } from './tables';

// LIVES_SEEDS=1,2,3 tries other lives.
const SEEDS = (process.env.LIVES_SEEDS ?? '1').split(',');
const STEPS = 60;
const API = '/cf/v1/dealer-management';
const PLANS = ['Standard', 'Premium'];
const FAULTS = ['unavailable', 'fails-before', 'fails-after', 'times-out'];
const sum = (rows, field) => rows.reduce((total, row) => total + row[field], 0);

let world;
afterEach(() => world.stop());

/** What can happen next. Each acts on a random customer, invoice or charge, if there is one. */
function happenings(random, dealer) {
  const { gateway, books } = world;
  const customers = [];
  const withOne = (items, act) => async () => {
    if (items().length > 0) await act(random.pick(items()));
  };
  const ofCustomer = (act) => withOne(() => customers, act);
  const call = (operation, { id }, body) => dealer.admin.call(operation, { params: { id }, body });
  const left = ({ id, amount }) => amount - books.returned(id);
  const refundable = () =>
    books.charges.filter(
      (charge) => left(charge) > 0 && !books.disputes.some((one) => one.charge === charge.id),
    );
  const openInvoices = () => books.invoices.filter(({ status }) => status === 'open');

  async function subscribe() {
    const customer = await dealer.offer(random.between(2, 40));
    customers.push(customer);
    await dealer.redeem(customer, random.pick(['', 'FIXED', 'SHARE']));
    await world.settle();
    const page = books.sessions.find(({ form }) => form.customer_email === customer.email);
    if (page) await world.pay(page.url, random.pick(['paid', 'paid', 'declining', 'debit']));
  }
  async function passDays() {
    gateway.advance(random.between(5, 25) * DAY_MS);
    dealer.admin = await gateway.signIn('admin', NEW_DEALER.tpp);
    await world.renew();
  }
  const refund = withOne(refundable, (charge) =>
    gateway.operator.call('POST /platform/v1/payments/{transaction}/refunds', {
      params: { transaction: charge.id },
      body: {
        amount: random.between(1, left(charge)),
        reference: `ticket ${random.between(1, 3)}`,
      },
    }),
  );
  const changePlan = ofCustomer(async (customer) => {
    const plan = demoId(`plan ${random.pick(PLANS)}`);
    await call(`PUT ${API}/subscriptions/{id}/plan`, customer, { plan_id: plan });
    await dealer.answerProposal(customer, 'accept-plan');
  });

  return [
    ...[subscribe, subscribe, subscribe, passDays, passDays, passDays, refund, refund, changePlan],
    ofCustomer((one) =>
      call(`PUT ${API}/subscriptions/{id}/cameras`, one, { cameras: random.between(1, 40) }),
    ),
    ofCustomer((one) =>
      call(`POST ${API}/subscriptions/{id}/${random.pick(['cancel', 'resume'])}`, one),
    ),
    withOne(openInvoices, (invoice) => payInvoice(books, invoice, 'paid')),
    withOne(openInvoices, (invoice) => failInvoice(books, invoice)),
    withOne(refundable, (charge) => books.refund(charge.id, random.between(1, left(charge)))),
    withOne(refundable, (charge) => world.loseDispute(charge.id, charge.amount)),
    withOne(
      () => books.refunds,
      (one) => books.failRefund(one),
    ),
    withOne(
      () => books.subscriptions,
      (one) => (one.balance -= random.between(1, 3000)),
    ),
    () => gateway.reconcile(),
  ];
}

it.each(SEEDS)(
  'the ledger, the transfers and Stripe agree to the cent after random lives (seed %s)',
  async (seed) => {
    const random = new Random(seed);
    const luck = new Random(`faults ${seed}`);
    world = await StripeWorld.start();
    const { gateway, books, server } = world;
    const dealer = new TestSubscriptions(
      world,
      NEW_DEALER.id,
      await gateway.signIn('admin', NEW_DEALER.tpp),
    );
    await dealer.enable();
    await dealer.createCode({ code: 'FIXED', amount_off: 1475, duration: 'forever' });
    await dealer.createCode({
      code: 'SHARE',
      percent_off: 33.33,
      duration: 'repeating',
      months: 2,
    });

    server.fault = () => luck.chance(0.08) && luck.pick(FAULTS);
    world.deliveries = () => luck.pick([0, 0, 1, 1, 2]);
    const choices = happenings(random, dealer);
    const [subscribe] = choices;
    for (let first = 0; first < 4; first++) await subscribe();
    let restore;
    for (let step = 0; step < STEPS; step++) {
      if (step === STEPS - 30) restore = await backUpTables(gateway.db, REVENUE_TABLES);
      if (step === STEPS - 15) await restore();
      // A refusal is the gateway's right. Anything else is a fault.
      await random
        .pick(choices)()
        .catch((error) => expect([400, 404, 409, 502]).toContain(error.status));
      books.events.sort(() => luck.fraction() - 0.5);
      if (luck.chance(0.6)) await world.settle();
    }

    server.fault = undefined;
    // In the end, the bank answers on every first debit.
    for (const invoice of books.invoices)
      if (invoice.status === 'open' && invoice.billing_reason === 'subscription_create')
        random.pick([payInvoice, failInvoice])(books, invoice);
    gateway.advance(HOUR_MS);
    await gateway.operator.call('POST /platform/v1/reconciliations', {
      body: { since: '2026-01-01' },
    });
    await world.settle();
    const unsettled = (await world.reconcile()).filter(
      ({ problem }) => !/^(Stripe collected|A refund of)/.test(problem),
    );
    expect(unsettled).toEqual([]);

    const ledger = await gateway.db
      .select()
      .from(payments)
      .where(eq(payments.dealerId, NEW_DEALER.id));
    expect(books.charges.length).toBeGreaterThan(8);
    for (const { id, amount } of books.charges) {
      const payment = ledger.find(({ chargeId }) => chargeId === id);
      const rows = ledger.filter((row) => row === payment || row.parentId === payment.id);
      const kept = amount - Math.min(books.returned(id), amount);
      const earned = payment.dealerNet - Math.round((payment.dealerNet * (amount - kept)) / amount);
      expect([id, sum(rows, 'charged'), sum(rows, 'dealerNet')]).toEqual([id, kept, earned]);
    }
    const collected = books.charges.map(({ id, amount }) => ({
      kept: Math.max(amount - books.returned(id), 0),
    }));
    expect(sum(ledger, 'charged')).toBe(sum(collected, 'kept'));
    expect(books.transferred()).toBe(sum(ledger, 'dealerNet'));

    const ours = await gateway.db.select().from(subscriptions);
    for (const { id, status, items, cancel_at_period_end } of books.subscriptions) {
      const [{ quantity, price }] = items.data;
      expect(ours.find(({ providerId }) => providerId === id)).toMatchObject(
        status === 'canceled'
          ? { status: 'cancelled' }
          : {
              status,
              nextCameras: quantity,
              nextPrice: price.unit_amount,
              isEnding: cancel_at_period_end,
            },
      );
    }
  },
  300_000,
);
