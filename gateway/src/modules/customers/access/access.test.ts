import { DAY_MS, HOUR_MS } from '@portal/shared-contracts/rules';
import { eq } from 'drizzle-orm';
import { activity } from '../../../platform/activity/tables';
import { demoUserId, TEST_START, TestCustomers, TestGateway } from '../../../testing';
import { settleExpiredAccess } from './grants';

const at = (method, path) => `${method} /cf/v1/dealer-management/${path}`;
const of = ({ id }, body?) => ({ params: { id }, body });
const refused = (status, code) => ({ status, extra: { code } });
const REQUEST = at('POST', 'customers/{id}/access/request');
const ENTER = at('POST', 'customers/{id}/access/session');

let gateway, admin, customers;
beforeAll(async () => {
  gateway = await TestGateway.start();
  admin = await gateway.signIn('admin');
  customers = new TestCustomers(gateway, admin);
});
afterEach(() => gateway.setTime(TEST_START));
afterAll(() => gateway.stop());

const read = (customer, client = admin) => client.call(at('GET', 'customers/{id}'), of(customer));

let serials = 0;
/** A write that needs full access. */
const addDevice = (customer, client = admin) =>
  client.call(
    at('POST', 'customers/{id}/devices'),
    of(customer, { kind: 'iot', name: 'Door', serial: `S${serials++}`, site_id: customer.siteId }),
  );

async function activeCustomer({ consent = true, through = customers } = {}) {
  const customer = await through.installing();
  const home = await through.activate(customer, { consent });
  return { ...customer, page: (name) => home.replace('?', `/${name}?`) };
}

const grant = (customer, seconds) =>
  customers.post(customer.page('full-access'), { answer: 'grant', seconds: String(seconds) });

async function enter(customer, client = admin) {
  const { token, secret } = await client.call(ENTER, of(customer));
  return {
    inside: client.with({ authorization: `Bearer ${token}` }),
    goBack: () =>
      gateway.anonymous.call('GET /auth/temporary_login_return', { query: { token: secret } }),
  };
}

describe('installer access', () => {
  it('ends at activation, with any temporary session', async () => {
    const customer = await customers.installing();
    const { inside } = await enter(customer);
    await addDevice(customer, inside);
    await customers.activate(customer);

    expect(await read(customer)).toMatchObject({
      access: 'health',
      full_access: { state: 'none' },
    });
    await expect(read(customer, inside)).rejects.toMatchObject({ status: 401 });
    await expect(addDevice(customer)).rejects.toMatchObject(refused(403, 'full_access_needed'));
  });

  it("lasts 30 days at most, and can't be turned into a request", async () => {
    const customer = await customers.installing();
    gateway.advance(30 * DAY_MS - 1);
    const later = await gateway.signIn('admin');
    await addDevice(customer, later);

    gateway.advance(1);
    expect((await read(customer, later)).access).toBe('restricted');
    await expect(addDevice(customer, later)).rejects.toMatchObject(refused(403, 'access_expired'));
    await expect(later.call(REQUEST, of(customer))).rejects.toMatchObject(
      refused(409, 'not_active'),
    );
  });
});

it('follows consent, which the dealer can ask for and the customer can withdraw', async () => {
  const customer = await activeCustomer({ consent: false });
  await expect(addDevice(customer)).rejects.toMatchObject(refused(403, 'restricted_access'));

  await admin.call(at('POST', 'customers/{id}/access/consent_request'), of(customer));
  const path = await customers.mailedPath(customer);
  await customers.post(path, { consent: 'yes' });
  expect((await read(customer)).access).toBe('health');
  await customers.post(path, { consent: 'no' });
  expect((await read(customer)).access).toBe('restricted');
});

describe('a request for full access', () => {
  it('is pending until the customer grants it from a mail, which then stops working', async () => {
    const customer = await activeCustomer();
    await admin.call(REQUEST, of(customer));
    const first = await customers.mailedPath(customer);
    await admin.call(REQUEST, of(customer));
    const resent = await customers.mailedPath(customer);
    expect((await customers.open(resent)).body).toContain('or change your password');
    expect(await read(customer)).toMatchObject({
      access: 'health',
      full_access: { requested_at: TEST_START.toISOString() },
    });

    await customers.post(first, { answer: 'grant', seconds: '3600' });
    const again = await customers.post(resent, { answer: 'grant', seconds: 'permanent' });
    expect(again.statusCode).toBe(410);
    expect((await read(customer)).full_access).toEqual({
      state: 'granted',
      expires_at: '2026-06-15T20:00:00.000Z',
      requested_at: null,
    });
  });

  it.each([
    ['declined', (_, path) => customers.post(path, { answer: 'decline' })],
    ['cancelled', (it) => admin.call(at('DELETE', 'customers/{id}/access/request'), of(it))],
  ])('grants nothing once %s', async (_, close) => {
    const customer = await activeCustomer();
    await admin.call(REQUEST, of(customer));
    const path = await customers.mailedPath(customer);
    await close(customer, path);
    await customers.post(path, { answer: 'grant', seconds: '3600' });
    expect((await read(customer)).full_access).toMatchObject({ state: 'none', requested_at: null });
  });

  it("has a token that opens no other page, and refuses a time that isn't one", async () => {
    const customer = await activeCustomer();
    await admin.call(REQUEST, of(customer));
    const path = await customers.mailedPath(customer);
    const elsewhere = path.replace('access-request', 'monitoring');
    expect((await customers.open(elsewhere)).statusCode).toBe(410);
    for (const seconds of ['', '0', '-5', 'NaN', '2592001'])
      expect((await customers.post(path, { answer: 'grant', seconds })).statusCode).toBe(400);
    expect((await read(customer)).access).toBe('health');
  });
});

describe('a temporary session', () => {
  it('sees one customer, sets no cookie, and adds no customer', async () => {
    const customer = await activeCustomer();
    await expect(enter(customer)).rejects.toMatchObject(refused(403, 'full_access_needed'));
    await grant(customer, 'permanent');

    expect((await admin.send(ENTER, of(customer))).cookies).toEqual([]);
    const { inside } = await enter(customer);
    expect((await inside.call(at('GET', 'customers'))).results).toMatchObject([
      { id: customer.id },
    ]);
    await expect(new TestCustomers(gateway, inside).installing()).rejects.toMatchObject(
      refused(403, 'inside_customer'),
    );
  });

  it('ends with timed access: the secret returns once, and the write is refused', async () => {
    const customer = await activeCustomer();
    await grant(customer, 3600);
    const { inside, goBack } = await enter(customer);
    await addDevice(customer, inside);
    gateway.advance(HOUR_MS);

    await expect(addDevice(customer, inside)).rejects.toMatchObject({ status: 401 });
    const own = admin.with({ authorization: `Bearer ${(await goBack()).token}` });
    await expect(addDevice(customer, own)).rejects.toMatchObject(refused(403, 'access_expired'));
    expect(await read(customer, own)).toMatchObject({
      access: 'health',
      full_access: { state: 'expired' },
    });
    await expect(goBack()).rejects.toMatchObject({ status: 401 });
  });

  it.each([
    ['the dealer revokes', (it) => admin.call(at('DELETE', 'customers/{id}/access'), of(it))],
    ['the customer ends', (it) => customers.post(it.page('full-access'), { answer: 'end' })],
  ])('ends when %s access, which falls back to what was consented to', async (_, end) => {
    const customer = await activeCustomer({ consent: false });
    await grant(customer, 'permanent');
    const { inside, goBack } = await enter(customer);
    await end(customer);

    await expect(read(customer, inside)).rejects.toMatchObject({ status: 401 });
    await goBack();
    expect(await read(customer)).toMatchObject({
      access: 'restricted',
      full_access: { state: 'revoked' },
    });
  });

  it('ends sooner when the customer shortens the access', async () => {
    const customer = await activeCustomer();
    await grant(customer, 'permanent');
    const { inside } = await enter(customer);
    await grant(customer, 60);
    await read(customer, inside);
    gateway.advance(60_000);
    await expect(read(customer, inside)).rejects.toMatchObject({ status: 401 });
  });

  it("restores nothing from a suspended user's secret", async () => {
    const noah = await gateway.signIn('noah');
    const customer = await activeCustomer({ through: new TestCustomers(gateway, noah) });
    await grant(customer, 3600);
    const { inside, goBack } = await enter(customer, noah);
    await admin.call(at('POST', 'technicians/{id}/suspend'), of({ id: demoUserId('noah') }));

    await expect(read(customer, inside)).rejects.toMatchObject({ status: 401 });
    await expect(goBack()).rejects.toMatchObject({ status: 401 });
  });
});

it('logs an expiry once, however many replicas notice it', async () => {
  const customer = await activeCustomer();
  await grant(customer, 60);
  gateway.advance(60_000);
  const settle = () => settleExpiredAccess.run(gateway.services);
  await Promise.all([settle(), settle()]);
  await settle();

  const log = await gateway.db.select().from(activity).where(eq(activity.customerId, customer.id));
  expect(log.filter(({ action }) => action === 'access.expired')).toHaveLength(1);
  await expect(addDevice(customer)).rejects.toMatchObject(refused(403, 'access_expired'));
});
