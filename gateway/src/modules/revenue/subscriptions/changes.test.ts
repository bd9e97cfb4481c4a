import { DAY_MS } from '@portal/shared-contracts/rules';
import { eq } from 'drizzle-orm';
import { NEW_DEALER } from '../../../demo/data/revenue-newcomer';
import { demoId } from '../../../demo/random';
import { sandboxWorld } from '../../../testing/billing-worlds';
import { StripeWorld } from '../../../testing/stripe/world';
import { TestSubscriptions } from '../../../testing/test-subscriptions';
import { users } from '../../identity';

jest.setTimeout(60_000);

const ONE = '/cf/v1/dealer-management/subscriptions/{id}';
const refused = (code) => ({ extra: { code } });

describe.each([
  ['the sandbox', sandboxWorld],
  ['Stripe', () => StripeWorld.start()],
])('changes to a subscription on %s', (_, startWorld) => {
  let world, gateway, dealer;

  const call = (operation, { id }, body) => dealer.admin.call(operation, { params: { id }, body });
  const propose = (customer, plan) =>
    call(`PUT ${ONE}/plan`, customer, { plan_id: demoId(`plan ${plan}`) });
  const answer = ({ path }, fields) => dealer.browser.post(path, fields);
  const pageOf = async ({ path }) => (await dealer.browser.open(path)).body;
  const subjects = async ({ email }) => (await gateway.mailTo(email)).map((mail) => mail.subject);
  async function dealerNews({ customerId }) {
    const [admin] = await gateway.db.select().from(users).where(eq(users.dealerId, NEW_DEALER.id));
    return (await subjects(admin)).filter((subject) => subject.includes(customerId));
  }
  async function passMonth() {
    await world.settle();
    gateway.advance(31 * DAY_MS);
    dealer.admin = await gateway.signIn('admin', NEW_DEALER.tpp);
    await world.renew();
    await world.settle();
  }

  beforeAll(async () => {
    world = await startWorld();
    gateway = world.gateway;
    const admin = await gateway.signIn('admin', NEW_DEALER.tpp);
    dealer = new TestSubscriptions(world, NEW_DEALER.id, admin);
    await dealer.enable();
  });
  afterAll(() => world.stop());

  it('bills another plan from the next cycle, and only those who agreed', async () => {
    await dealer.createCode({ code: 'TENTH', percent_off: 10, duration: 'forever' });
    const agrees = await dealer.subscribe({ code: 'TENTH' });
    const [declines, isSilent] = [await dealer.subscribe(), await dealer.subscribe()];
    await expect(propose(agrees, 'Standard')).rejects.toMatchObject(refused('same_plan'));
    for (const customer of [agrees, agrees, declines, isSilent]) await propose(customer, 'Premium');
    expect((await subjects(agrees)).filter((one) => one.includes('proposes'))).toHaveLength(1);
    expect(await pageOf(agrees)).toContain('your next payment is $67.47 instead of $40.47');

    const acceptance = { answer: 'accept-plan', terms: await dealer.shownTerms(agrees) };
    await answer(agrees, acceptance);
    expect((await answer(agrees, acceptance)).statusCode).toBe(303);
    await dealer.answerProposal(declines, 'decline-plan');
    await world.settle();
    expect(await dealer.read(agrees)).toMatchObject({
      plan: { name: 'Standard' },
      next_plan: { name: 'Premium', price: 2499 },
      proposed_plan: null,
      next_charge: 6747,
    });
    expect(await dealer.payments(agrees)).toHaveLength(1);
    expect(await dealerNews(agrees)).toEqual([expect.stringContaining('agreed to the Premium')]);
    expect(await dealerNews(declines)).toEqual([expect.stringContaining('declined')]);

    await passMonth();
    expect(await dealer.payments(agrees)).toMatchObject([
      { plan: { name: 'Standard' }, charged: 4047 },
      { plan: { name: 'Premium' }, charged: 6747, dealer_net: 4498 },
    ]);
    expect(await dealer.read(agrees)).toMatchObject({ plan: { name: 'Premium' }, price: 2499 });
    for (const customer of [declines, isSilent])
      expect(await dealer.payments(customer)).toMatchObject([{ charged: 4497 }, { charged: 4497 }]);
  });

  it('takes no consent to terms that the customer has not seen', async () => {
    const customer = await dealer.subscribe();
    const changes = [
      () => propose(customer, 'Premium'),
      () => call(`PUT ${ONE}/cameras`, customer, { cameras: 30 }),
      () => call(`DELETE ${ONE}/plan`, customer),
    ];
    for (const change of changes) {
      await propose(customer, 'Essential');
      const terms = await dealer.shownTerms(customer);
      await change();
      const { statusCode, body } = await answer(customer, { answer: 'accept-plan', terms });
      expect([statusCode, body]).toEqual([409, expect.stringContaining('was not taken')]);
    }
    expect((await dealer.read(customer)).next_plan.name).toBe('Standard');
  });

  it('is resumed only by the side that cancelled, before its period ends', async () => {
    const [ours, theirs, late] = [
      await dealer.subscribe(),
      await dealer.subscribe(),
      await dealer.subscribe(),
    ];
    for (const customer of [ours, late]) await call(`POST ${ONE}/cancel`, customer);
    await answer(theirs, { answer: 'cancel' });
    await world.settle();

    await answer(ours, { answer: 'resume' });
    expect(await dealer.read(ours)).toMatchObject({ is_ending: true, resumable_by: 'dealer' });
    await expect(propose(ours, 'Premium')).rejects.toMatchObject(
      refused('subscription_not_running'),
    );
    await expect(call(`POST ${ONE}/resume`, theirs)).rejects.toMatchObject(
      refused('cancelled_by_customer'),
    );
    await call(`POST ${ONE}/remind`, theirs);
    expect(await subjects(theirs)).toContain('You can still keep your subscription');

    for (let time = 0; time < 2; time++) {
      await call(`POST ${ONE}/resume`, ours);
      await answer(theirs, { answer: 'resume' });
    }
    await passMonth();
    for (const customer of [ours, theirs]) {
      expect(await dealer.payments(customer)).toHaveLength(2);
      expect((await subjects(customer)).filter((one) => one.includes('goes on'))).toHaveLength(1);
    }
    await expect(call(`POST ${ONE}/resume`, late)).rejects.toMatchObject(refused('not_resumable'));
  });

  it('charges the card that the customer entered last', async () => {
    const customer = await dealer.subscribe({ card: 'declining' });
    await answer(customer, { answer: 'change-card' });
    await world.pay(await dealer.paymentLink(customer));
    await passMonth();
    expect(await subjects(customer)).toContain('Your card has been changed');
    expect(await dealer.payments(customer)).toMatchObject([{ status: 'paid' }, { status: 'paid' }]);
  });
});
