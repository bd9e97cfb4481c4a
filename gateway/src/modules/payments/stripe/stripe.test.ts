import Stripe from 'stripe';
import { readConfig } from '../../../platform/config';
import { TestGateway } from '../../../testing';
import { LicenseShop } from '../../../testing/license-shop';
import { StripeStandIn } from '../../../testing/stripe-stand-in';
import { chooseProvider } from '../choose-provider';
import { STRIPE_WEBHOOK_PATH } from './webhook';

const ORDERS = '/cf/v1/dealer-management/orders';
const SECRET = 'whsec_for_tests_only';

const stripe = new StripeStandIn();
let gateway, shop, sku;
beforeAll(async () => {
  gateway = await TestGateway.start({
    STRIPE_SECRET_KEY: 'sk_test_for_tests_only',
    STRIPE_WEBHOOK_SECRET: SECRET,
    STRIPE_API_URL: await stripe.start(),
    LOG_LEVEL: 'silent',
  });
  shop = new LicenseShop(gateway, await gateway.signIn('admin'));
});
beforeEach(async () => (sku = await shop.product()));
afterAll(() => Promise.all([gateway.stop(), stripe.stop()]));

const stateOf = async ({ id }) =>
  (await shop.admin.call(`GET ${ORDERS}/{id}`, { params: { id } })).state;

async function notify(type, { secret = SECRET, ageSeconds = 0 } = {}) {
  const object = { id: stripe.sessions.at(-1).id };
  const payload = JSON.stringify({ object: 'event', type, data: { object } }, null, 2);
  const timestamp = gateway.now.getTime() / 1000 - ageSeconds;
  const { statusCode } = await gateway.app.inject({
    method: 'POST',
    url: STRIPE_WEBHOOK_PATH,
    payload,
    headers: {
      'content-type': 'application/json',
      'stripe-signature': Stripe.webhooks.generateTestHeaderString({ payload, secret, timestamp }),
    },
  });
  await gateway.runJobs();
  return statusCode;
}

it('sends our prices, and completes once on repeated and reordered events', async () => {
  const order = await shop.order(sku, 60);
  const session = stripe.sessions.at(-1);
  expect(order.payment_url).toBe(session.url);
  expect(session.form).toMatchObject({
    'line_items[0][quantity]': '60',
    'line_items[0][price_data][unit_amount]': '10000',
    success_url: `http://portal.example/license/orders/history/license/${order.id}`,
  });

  stripe.finish(session, 'succeeded');
  for (const type of ['expired', 'completed', 'completed'])
    expect(await notify(`checkout.session.${type}`)).toBe(204);
  expect([await stateOf(order), (await shop.pool(sku)).acquired]).toEqual(['completed', 60]);
});

it('changes nothing on a wrong or stale signature', async () => {
  const order = await shop.order(sku, 1);
  stripe.finish(stripe.sessions.at(-1), 'succeeded');
  expect(await notify('checkout.session.completed', { secret: 'whsec_other' })).toBe(400);
  expect(await notify('checkout.session.completed', { ageSeconds: 600 })).toBe(400);
  expect(await stateOf(order)).toBe('pending');
});

it('waits for a bank debit, and fails with it', async () => {
  const order = await shop.order(sku, 1);
  stripe.finish(stripe.sessions.at(-1), 'processing');
  await notify('checkout.session.completed');
  expect(await stateOf(order)).toBe('pending');

  stripe.finish(stripe.sessions.at(-1), 'requires_payment_method');
  await notify('checkout.session.async_payment_failed');
  expect(await stateOf(order)).toBe('failed');
});

it("opens one checkout when Stripe's reply is lost, and closes it on cancellation", async () => {
  const before = stripe.sessions.length;
  stripe.dropsReplies = true;
  await expect(shop.order(sku, 1, 'lost')).rejects.toThrow(/Order KO-\d+ is saved/);
  stripe.dropsReplies = false;

  const { id } = await shop.order(sku, 1, 'lost');
  await shop.admin.call(`POST ${ORDERS}/{id}/cancel`, { params: { id } });
  await gateway.runJobs();
  expect(stripe.sessions.slice(before)).toMatchObject([{ status: 'expired' }]);
});

it('refunds once, even when a retry comes after Stripe has forgotten the key', async () => {
  const { number } = await shop.order(sku, 3);
  stripe.finish(stripe.sessions.at(-1), 'succeeded');
  await notify('checkout.session.completed');
  await gateway.operator.call('POST /platform/v1/orders/{number}/refunds', {
    params: { number },
    body: { reference: 'ticket', quantity: 2 },
  });

  stripe.dropsReplies = true;
  await gateway.runJobs();
  stripe.dropsReplies = false;
  stripe.repliesByKey.clear();
  await gateway.runJobs();
  expect(stripe.refunds).toMatchObject([{ amount: 20_000 }]);
});

it('refuses checkout outside demo mode without Stripe, and a key without its webhook secret', async () => {
  const config = { ...gateway.services.config, demo: false, STRIPE_SECRET_KEY: undefined };
  await expect(chooseProvider({ config })).rejects.toThrow('payments_not_configured');
  expect(() => readConfig({ STRIPE_SECRET_KEY: 'sk_test_x' })).toThrow('STRIPE_WEBHOOK_SECRET');
});
