import { freePort } from '@portal/tooling/free-port';
import { startPostgres } from '@portal/tooling/servers/postgres';
import { waitUntil } from '@portal/tooling/wait-until';
import { API, Caller, Installation } from './installation';

let postgres;
const installations = [];

beforeAll(async () => (postgres = await startPostgres()), 300_000);
afterAll(async () => {
  for (const installation of installations) await installation.remove();
  await postgres.stop();
});

/** Starts a gateway on a new database, and gives `npm run admin` for it. */
async function operate(database, settings) {
  await postgres.query(`create database ${database}`);
  const DATABASE_URL = new URL(`/${database}`, postgres.url).href;
  const installation = new Installation({ DATABASE_URL, ...settings });
  installations.push(installation);
  const gateway = await installation.startGateway();

  async function admin(command, flags = {}) {
    const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
    const env = { GATEWAY_URL: gateway.url };
    return JSON.parse(await installation.npmRun(['admin', command, ...args], env));
  }
  return { gateway, admin };
}

describe('a new installation, outside demo mode', () => {
  const PRODUCT = { sku: 'CORE-1Y', type: 'core_ai', years: 1, msrp: 15_000 };
  let gateway, admin, dealer;

  beforeAll(async () => {
    // No mail server listens there: the invitation waits, and the command prints its link.
    const SMTP_URL = `smtp://127.0.0.1:${await freePort()}`;
    ({ gateway, admin } = await operate('production', { DEMO: '', SMTP_URL }));
  }, 300_000);

  it('has no dealer until the operator creates one, who then signs in', async () => {
    expect(await admin('list-dealers')).toEqual({ results: [] });
    const { tpp_number, invitation_url } = await admin('create-dealer', {
      name: 'Acme Security',
      email: 'owner@acme.example',
      'first-name': 'Sam',
      'last-name': 'Lee',
    });

    const user = { username: 'owner@acme.example', password: 'First#Dealer1' };
    const token = new URL(invitation_url).searchParams.get('jwt');
    await new Caller(gateway.url, { authorization: `Bearer ${token}` }).call(
      'POST /api/v1/dealer/dealer/register',
      { user, tpp_number },
    );
    dealer = await Caller.signIn(gateway, user.username, tpp_number, user.password);
    expect(await dealer.call(`GET ${API}/customers`)).toMatchObject({ total: 0 });
  });

  it('answers every read that takes no input, with no data and no payment provider', async () => {
    const { paths } = await (await dealer.send('GET /openapi.json')).json();
    const reads = Object.keys(paths).filter(
      (path) => path.startsWith(API) && paths[path].get?.parameters.every((one) => !one.required),
    );
    const refused = [];
    for (const path of reads) {
      const reply = await dealer.send(`GET ${path}`);
      const body = await reply.text();
      if (!reply.ok) refused.push(`${path}: ${body}`);
    }
    expect(reads.length).toBeGreaterThan(50);
    expect(refused).toEqual([]);
  });

  it('takes no product without a price, so no order can total 0', async () => {
    await expect(admin('create-product', { ...PRODUCT, 'partner-price': 0 })).rejects.toThrow(
      '--partner-price: Must be at least 100',
    );
  });

  it('gets its catalogue, license keys and plans from the commands', async () => {
    await admin('create-product', { ...PRODUCT, 'partner-price': 10_000 });
    await admin('update-product', { sku: PRODUCT.sku, 'partner-price': 9000 });
    const { keys } = await admin('issue-license-keys', { sku: PRODUCT.sku, quantity: 5, count: 2 });
    await admin('revoke-license-key', { key: keys[1] });

    const redeem = (key) => dealer.call(`POST ${API}/redeemed_keys`, { key });
    await redeem(keys[0]);
    await expect(redeem(keys[1])).rejects.toThrow('This key is not valid');
    expect((await dealer.call(`GET ${API}/products`)).results).toMatchObject([
      { partner_price: 9000, available: 5 },
    ]);

    const { id } = await admin('create-plan', {
      'name-en': 'Standard',
      'name-zh': '标准版',
      'description-en': 'Cloud recording',
      'description-zh': '云端录像',
      price: 999,
      'platform-rate-bps': 3000,
    });
    await admin('change-plan', { id, price: 1499, 'is-default': true });
    expect(
      await dealer.call(`POST ${API}/promotion_codes/preview`, { cameras: 3, percent_off: 20 }),
    ).toMatchObject({ gross: 4497, charged: 3598, dealer_net: 2249 });
  });
});

it('refunds an order and a payment from the commands, once for each reference', async () => {
  const { gateway, admin } = await operate('demo', { DEMO: '1' });
  const dealer = (await Caller.signIn(gateway)).with({ 'idempotency-key': 'to-refund' });
  const order = await dealer.call(`POST ${API}/orders`, {
    items: [{ sku: 'CORE-1Y', quantity: 2 }],
  });
  await dealer.send(`POST ${new URL(order.payment_url).pathname}`, { outcome: 'paid' });
  const stateOfOrder = async () => (await dealer.call(`GET ${API}/orders/${order.id}`)).state;
  await waitUntil('the licenses', async () => (await stateOfOrder()) === 'completed');

  await admin('refund-order', { number: order.number, reference: 'case-1' });
  expect((await admin('list-orders', { tpp: 'TP1234567' })).results).toContainEqual(
    expect.objectContaining({ id: order.id, state: 'refunded' }),
  );

  const [payment] = (await dealer.call(`GET ${API}/payments?status=paid`)).results;
  const refunds = async () => (await dealer.call(`GET ${API}/payments?status=refund`)).total;
  const earlier = await refunds();
  const refund = { transaction: payment.transaction_id, amount: 100, reference: 'case-2' };
  await admin('refund-payment', refund);
  await admin('refund-payment', refund);
  await waitUntil('the refund', async () => (await refunds()) > earlier);
  expect(await refunds()).toBe(earlier + 1);
}, 300_000);
