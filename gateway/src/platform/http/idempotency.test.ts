import { randomUUID } from 'node:crypto';
import { DAY_MS } from '@portal/shared-contracts/rules';
import { eq } from 'drizzle-orm';
import { sites } from '../../modules/customers/tables';
import { technicianCustomers } from '../../modules/identity/profile/tables';
import { TestCustomers, TestGateway } from '../../testing';
import { pngOf, uploadLogo } from '../../testing/logos';
import { removeExpiredKeys } from './idempotency';
import { idempotencyKeys } from './tables';

const API = '/cf/v1/dealer-management';

let gateway, admin, customer;
beforeAll(async () => {
  gateway = await TestGateway.start();
  admin = await gateway.signIn('admin');
  customer = await new TestCustomers(gateway, admin).installing();
});
afterAll(() => gateway.stop());

const keyed = (client, key = randomUUID()) => client.with({ 'idempotency-key': key });
const addSite = (client, name, { id } = customer) =>
  client.call(`POST ${API}/customers/{id}/sites`, {
    params: { id },
    body: { name, timezone: 'UTC' },
  });
const refused = (code) => ({ extra: { code } });

it('does the work once for repeats that reach two replicas at once, and gives each the first reply', async () => {
  const elsewhere = await (await gateway.replica()).signIn('admin');
  const replies = await Promise.all(
    [admin, elsewhere, admin, elsewhere].map((client) => addSite(keyed(client, 'race'), 'Dock')),
  );
  const [site, ...others] = await gateway.db.select().from(sites).where(eq(sites.name, 'Dock'));
  expect(others).toEqual([]);
  expect(replies).toEqual(Array(4).fill({ ...replies[0], id: site.id }));
});

it('refuses a key that is malformed, or was used for another request', async () => {
  const client = keyed(admin);
  await addSite(client, 'Shed');
  await expect(addSite(client, 'Barn')).rejects.toMatchObject(refused('idempotency_key_reused'));
  await expect(addSite(keyed(admin, 'k'.repeat(256)), 'Barn')).rejects.toMatchObject(
    refused('idempotency_key_invalid'),
  );
});

it('stores no refusal', async () => {
  const client = keyed(admin);
  await expect(addSite(client, 'Main')).rejects.toMatchObject(refused('name_taken'));
  expect(await addSite(client, 'Annex')).toMatchObject({ name: 'Annex' });
});

it("keeps callers' keys apart, and withholds a reply from one who has lost its customer", async () => {
  const tech = await gateway.signIn('tech');
  const theirs = await new TestCustomers(gateway, tech).installing();
  const site = await addSite(keyed(tech, 'shared'), 'Lot', theirs);
  await expect(addSite(keyed(admin, 'shared'), 'Lot', theirs)).rejects.toMatchObject(
    refused('name_taken'),
  );
  expect(await addSite(keyed(tech, 'shared'), 'Lot', theirs)).toEqual(site);

  await gateway.db.delete(technicianCustomers).where(eq(technicianCustomers.customerId, theirs.id));
  await expect(addSite(keyed(tech, 'shared'), 'Lot', theirs)).rejects.toMatchObject(
    refused('reply_withheld'),
  );
});

it("replays an operator's write of several steps, and keeps its secret encrypted", async () => {
  const operator = keyed(gateway.operator);
  const body = { organization: 'kestrel', username: 'helper', name: 'Helper' };
  const add = () => operator.call('PUT /platform/v1/staff', { body });
  const attempts = await Promise.allSettled([add(), add()]);

  const reply = await add();
  expect(attempts).toContainEqual({ status: 'fulfilled', value: reply });
  for (const { value, reason } of attempts)
    expect([reply, 'request_in_progress']).toContainEqual(value ?? reason.extra.code);
  const stored = JSON.stringify(await gateway.db.select().from(idempotencyKeys));
  expect(stored).not.toContain(reply.password);
});

it('tells uploads apart by their file, and frees the key of one that was refused', async () => {
  const client = keyed(admin);
  const { token } = await admin.call('GET /api/v1/face/tracking_objects/get_token');
  const upload = (file) => uploadLogo(client, file, { token });
  await expect(upload(Buffer.from('text'))).rejects.toMatchObject(refused('wrong_type'));
  expect(await upload(pngOf(99))).toEqual(await upload(pngOf(99)));
  await expect(upload(pngOf(98))).rejects.toMatchObject(refused('idempotency_key_reused'));
});

it('is described as optional on writes, and as required on an order', async () => {
  const { paths } = (await gateway.anonymous.send('GET /openapi.json')).json();
  const headers = ({ parameters }) => parameters.filter((one) => one.in === 'header');
  const name = 'Idempotency-Key';
  expect(headers(paths[`${API}/alerts/notes`].post)).toMatchObject([{ name, required: false }]);
  expect(headers(paths[`${API}/orders`].post)).toMatchObject([{ name, required: true }]);
  expect(headers(paths[`${API}/orders`].get)).toEqual([]);
});

it('forgets a key after a day', async () => {
  await addSite(keyed(admin, 'old'), 'Gatehouse');
  gateway.advance(DAY_MS);
  const client = keyed(await gateway.signIn('admin'), 'old');
  expect(await addSite(client, 'Kiosk')).toMatchObject({ name: 'Kiosk' });
  await removeExpiredKeys.run(gateway.services);
  expect(await gateway.db.$count(idempotencyKeys)).toBe(1);
});
