import { DAY_MS, MINUTE_MS } from '@portal/shared-contracts/rules';
import { eq } from 'drizzle-orm';
import { NEW_DEALER } from '../../../demo/data/revenue-newcomer';
import { StripeWorld } from '../../../testing/stripe/world';
import { TestSubscriptions } from '../../../testing/test-subscriptions';
import { users } from '../../identity';

jest.setTimeout(120_000);

const API = '/cf/v1/dealer-management';
let world, gateway, dealer;

const pageOf = async ({ path }) => (await dealer.browser.open(path)).body;
const readCode = async ({ id }) =>
  (await dealer.admin.call(`GET ${API}/promotion_codes`, { query: { id } })).results[0];
const setCameras = ({ id }, cameras) =>
  dealer.admin.call(`PUT ${API}/subscriptions/{id}/cameras`, { params: { id }, body: { cameras } });

async function mailToAdminAbout({ customerId }) {
  const [admin] = await gateway.db.select().from(users).where(eq(users.dealerId, NEW_DEALER.id));
  return (await gateway.mailTo(admin.email)).filter(({ subject }) => subject.includes(customerId));
}

beforeAll(async () => {
  world = await StripeWorld.start();
  gateway = world.gateway;
  const admin = await gateway.signIn('admin', NEW_DEALER.tpp);
  dealer = new TestSubscriptions(world, NEW_DEALER.id, admin);
  await dealer.enable();
});
afterAll(() => world.stop());

describe('while the payment provider is down', () => {
  async function duringOutage(step) {
    world.server.fault = () => 'unavailable';
    await step();
    await world.settle();
    world.server.fault = undefined;
  }

  it('says so, keeps the typed code, and lets the customer try again', async () => {
    const code = await dealer.createCode({ code: 'DOWN', amount_off: 500, max_redemptions: 1 });
    const offered = await dealer.offer();
    await duringOutage(() => dealer.redeem(offered, 'down'));
    const page = await pageOf(offered);
    expect(page).toMatch(/payment provider isn.*t answering[^]*value="DOWN"/);
    expect(page).not.toContain('One moment');

    await dealer.redeem(offered, 'DOWN');
    await world.pay(await dealer.paymentLink(offered));
    await world.settle();
    expect(await dealer.payments(offered)).toMatchObject([{ discount: 500 }]);
    expect(await readCode(code)).toMatchObject({ uses: 1, reserved: 0, status: 'used_up' });
  });

  it("says so when a payment page can't be closed", async () => {
    const offered = await dealer.offer();
    await dealer.redeem(offered);
    await dealer.paymentLink(offered);
    await duringOutage(() => dealer.browser.post(offered.path, { answer: 'restart' }));
    expect(await pageOf(offered)).toMatch(/t answering[^]*Try again/);

    await dealer.browser.post(offered.path, { answer: 'retry' });
    await world.settle();
    expect(await pageOf(offered)).toContain('Promotion code (optional)');
  });
});

it('lets nobody pay with an archived code, and keeps a payment that came first', async () => {
  const code = await dealer.createCode({ code: 'GONE', amount_off: 500 });
  const [late, quick] = [await dealer.offer(), await dealer.offer()];
  for (const offered of [late, quick]) await dealer.redeem(offered, 'GONE');
  const [lateLink, quickLink] = [await dealer.paymentLink(late), await dealer.paymentLink(quick)];
  expect(await readCode(code)).toMatchObject({ uses: 0, reserved: 2 });

  await world.pay(quickLink);
  await dealer.admin.call(`DELETE ${API}/promotion_codes/{id}`, { params: { id: code.id } });
  await world.pay(lateLink);
  await world.settle();
  expect(await dealer.payments(late)).toEqual([]);
  expect(await pageOf(late)).toContain('no longer available');
  expect(await dealer.payments(quick)).toMatchObject([{ discount: 500 }]);
  expect(await readCode(code)).toMatchObject({ status: 'archived', uses: 1, reserved: 0 });
});

it('names the billed price after a change and a cancellation, and tells the dealer once', async () => {
  const customer = await dealer.subscribe();
  await setCameras(customer, 4);
  expect(await pageOf(customer)).toMatch(/\$44\.97[^]*From the next payment.*\$59\.96/);

  gateway.advance(MINUTE_MS);
  await dealer.browser.post(customer.path, { answer: 'cancel' });
  await dealer.browser.post(customer.path, { answer: 'cancel' });
  await world.settle();
  const mails = await gateway.mailTo(customer.email);
  const { text } = mails.find(({ subject }) => subject.includes('cancelled'));
  for (const said of [text, await pageOf(customer)]) {
    expect(said).toContain('$44.97');
    expect(said).not.toContain('$59.96');
  }
  expect(mails.find(({ subject }) => subject.includes('changes')).text).toContain('$59.96');
  expect(await dealer.read(customer)).toMatchObject({ cameras: 3, next_cameras: 3 });
  expect(await mailToAdminAbout(customer)).toMatchObject([
    { text: expect.stringContaining('runs until July 15, 2026') },
  ]);
});

it("doesn't mail dealers about their own cancellation", async () => {
  const customer = await dealer.subscribe();
  await dealer.admin.call(`POST ${API}/subscriptions/{id}/cancel`, { params: { id: customer.id } });
  expect(await mailToAdminAbout(customer)).toEqual([]);
});

it('gives the discount of the next cycle, for a preview', async () => {
  await dealer.createCode({ code: 'ONCE', amount_off: 2000 });
  await dealer.createCode({ code: 'EVER', amount_off: 2000, duration: 'forever' });
  expect((await dealer.read(await dealer.subscribe({ code: 'ONCE' }))).next_discount).toBeNull();
  expect(await dealer.read(await dealer.subscribe({ code: 'EVER' }))).toMatchObject({
    platform_rate_bps: 3000,
    next_discount: { amount_off: 2000 },
  });
});

it("closes a payment page after its code's last day", async () => {
  await dealer.createCode({ code: 'TODAY', amount_off: 100, expires_on: '2026-06-15' });
  const offered = await dealer.offer();
  gateway.setTime('2026-06-15T23:00:00Z');
  await dealer.redeem(offered, 'TODAY');
  await dealer.paymentLink(offered);
  gateway.setTime('2026-06-16T08:00:00Z');
  await gateway.reconcile();
  expect(await pageOf(offered)).toContain('has expired');
});

it('tells the dealer once when a renewal fails', async () => {
  dealer.admin = await gateway.signIn('admin', NEW_DEALER.tpp);
  const customer = await dealer.subscribe({ card: 'declining' });
  await setCameras(customer, 4);
  await world.settle();
  gateway.advance(31 * DAY_MS);
  await world.renew();
  world.books.events.push(...world.books.events);
  await world.settle();
  expect(await mailToAdminAbout(customer)).toMatchObject([
    { subject: expect.stringContaining('failed'), text: expect.stringContaining('$59.96') },
  ]);
});
