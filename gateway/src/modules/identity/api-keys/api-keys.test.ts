import { HOUR_MS, MINUTE_MS } from '@portal/shared-contracts/rules';
import { eq } from 'drizzle-orm';
import { demoId, demoUserId, OTHER_DEALER, TestGateway } from '../../../testing';
import { users } from '../profile/tables';
import { apiKeys } from './tables';

const API = '/cf/v1/dealer-management';
const ALDER = demoId('Alder Creek Dental');

let gateway, admin;
beforeAll(async () => {
  gateway = await TestGateway.start({ API_KEY_RATE_LIMIT: '20' });
});
beforeEach(async () => (admin = await gateway.signIn('admin')));
afterAll(() => gateway.stop());

async function createKey(fields = {}) {
  const body = { name: 'Ticket sync', access: 'write', ...fields };
  const { id, secret } = await admin.call(`POST ${API}/api_keys`, { body });
  const client = gateway.anonymous.with({ authorization: `Bearer ${secret}` });
  return {
    id,
    secret,
    client,
    status: async () => (await client.send(`GET ${API}/alerts/unread`)).statusCode,
    read: async () =>
      (await admin.call(`GET ${API}/api_keys`)).results.find((key) => key.id === id),
  };
}

const addCustomer = (client, name, options = {}) =>
  client.call(
    `POST ${API}/customers`,
    { body: { name, contact_name: 'Kim', email: `${name}@shop.example` } },
    options,
  );

it('shows a secret once, stores its hash, notes its use, and revokes it at once', async () => {
  const key = await createKey();
  expect(await key.read()).toMatchObject({ state: 'active', last_used_at: null });
  expect(await key.status()).toBe(200);
  expect(await key.read()).toMatchObject({ last_used_at: gateway.now.toISOString() });
  expect(JSON.stringify(await gateway.db.select().from(apiKeys))).not.toContain(key.secret);

  const revoke = (client) => client.send(`DELETE ${API}/api_keys/{id}`, { params: { id: key.id } });
  expect((await revoke(await gateway.signIn('admin', OTHER_DEALER.tpp))).statusCode).toBe(404);
  for (let time = 0; time < 2; time++) expect((await revoke(admin)).statusCode).toBe(200);
  expect([await key.status(), (await key.read()).state]).toEqual([401, 'revoked']);
});

it('stops at its expiry, and while its creator is suspended', async () => {
  await expect(createKey({ expires_at: gateway.now.toISOString() })).rejects.toMatchObject({
    extra: { fields: [{ field: 'expires_at' }] },
  });
  const key = await createKey({ expires_at: new Date(+gateway.now + HOUR_MS).toISOString() });
  const setStatus = (status) =>
    gateway.db
      .update(users)
      .set({ status })
      .where(eq(users.id, demoUserId('admin')));

  await setStatus('suspended');
  expect(await key.status()).toBe(401);
  await setStatus('active');
  gateway.advance(59 * MINUTE_MS);
  expect(await key.status()).toBe(200);
  gateway.advance(MINUTE_MS);
  expect([await key.status(), (await key.read()).state]).toEqual([401, 'expired']);
});

it('is named in the activity log, and says why it refuses', async () => {
  const { client } = await createKey({ name: 'CRM' });
  const { id } = await addCustomer(client, 'logged');
  const { results } = await admin.call(`GET ${API}/activity`, { query: { customerId: id } });
  expect(results).toMatchObject([{ author_kind: 'api_key', author_name: 'CRM' }]);

  await expect(client.call(`GET ${API}/api_keys`)).rejects.toMatchObject({
    extra: { code: 'closed_to_keys' },
  });
  const reader = await createKey({ access: 'read' });
  await expect(addCustomer(reader.client, 'refused')).rejects.toMatchObject({
    extra: { code: 'read_only' },
  });
});

it('sees only its customers, and those that it creates', async () => {
  const { client } = await createKey({ customer_ids: [ALDER.toUpperCase()] });
  const { id } = await addCustomer(client, 'own');
  const { results } = await client.call(`GET ${API}/customers`);
  expect(results.map((customer) => customer.id).sort()).toEqual([ALDER, id].sort());
  expect((await client.send(`GET ${API}/payments`)).statusCode).toBe(403);
});

it('has an allowance, and idempotency keys, of its own', async () => {
  const [busy, quiet] = [await createKey(), await createKey()];
  const options = { headers: { 'idempotency-key': '1' } };
  await addCustomer(busy.client, 'first', options);
  await addCustomer(quiet.client, 'second', options);

  for (let call = 1; call < 20; call++) expect(await busy.status()).toBe(200);
  const refused = await busy.client.send(`GET ${API}/alerts/unread`);
  expect([refused.statusCode, Number(refused.headers['retry-after']) > 0]).toEqual([429, true]);
  expect(await quiet.status()).toBe(200);
});
