import { eq } from 'drizzle-orm';
import { OTHER_DEALER, TestCustomers, TestGateway } from '../../../testing';
import { devices } from '../../fleet/devices/tables';
import { dealers } from '../../identity/profile/tables';

const API = '/cf/v1/dealer-management';

let gateway, admin, customer, site, camera, order, code;

const search = async (q, client = admin) =>
  (await client.call(`GET ${API}/search`, { query: { q } })).results;
const titles = async (q, client = admin) => (await search(q, client)).map(({ title }) => title);
const firstOf = async (list, query = {}, client = admin) =>
  (await client.call(`GET ${API}/${list}`, { query })).results[0];

async function addDevice(name, more = {}) {
  const [{ dealerId }] = await gateway.db.select().from(devices).where(eq(devices.id, camera.id));
  const [device] = await gateway.db
    .insert(devices)
    .values({
      dealerId,
      customerId: camera.customer.id,
      siteId: camera.site.id,
      kind: 'camera',
      name,
      serial: `SN ${name}`,
      createdAt: gateway.now,
      ...more,
    })
    .returning();
  return device;
}

beforeAll(async () => {
  gateway = await TestGateway.start();
  admin = await gateway.signIn('admin');
  const technician = await gateway.signIn('tech');
  const assigned = await technician.call(`GET ${API}/customers`, { query: { limit: 200 } });
  const all = await admin.call(`GET ${API}/customers`, { query: { limit: 200, sort: '-cameras' } });
  customer = all.results.find(({ id }) => !assigned.results.some((own) => own.id === id));
  site = await firstOf('sites', { customerId: customer.id });
  camera = await firstOf('devices', { customerId: customer.id, kind: 'camera' });
  order = await firstOf('orders');
  code = await firstOf('promotion_codes');
});
afterAll(() => gateway.stop());

it('finds each kind of record, and links to its screen', async () => {
  const bridge = await firstOf('devices', { kind: 'bridge' });
  const cases = [
    [customer.name.toUpperCase(), 'customer', customer.id, `/customers/${customer.id}`],
    [customer.email, 'customer', customer.id, `/customers/${customer.id}`],
    [site.address, 'site', site.id, `/customers/sites/${site.id}`],
    [camera.serial.toLowerCase(), 'device', camera.id, `/customers/devices/cameras/${camera.id}`],
    [bridge.serial, 'device', bridge.id, `/customers/devices/device/${bridge.id}`],
    [order.number, 'order', order.id, `/license/orders/history/license/${order.id}`],
    [code.code.toLowerCase(), 'code', code.id, `/revenue/coupon?q=${code.code}`],
  ];
  for (const [text, kind, id, link] of cases)
    expect(await search(text)).toContainEqual(expect.objectContaining({ kind, id, link }));
});

it('finds a MAC in any spelling, and half of one, as the lists do', async () => {
  const { id } = await addDevice('Spelled', { mac: 'CA:FE:1B:2C:3D:4E' });
  for (const q of [
    'ca:fe:1b:2c:3d:4e',
    'CA-FE-1B-2C-3D-4E',
    'cafe.1b2c.3d4e',
    'cafe1b-2c3d4e',
    'CAFE1B2C3D4E',
    'ca fe 1b 2c 3d 4e',
    'CA：FE：1B：2C：3D：4E',
    'ca–fe–1b–2c–3d–4e',
    '2c3d4e',
  ]) {
    expect([q, await titles(q)]).toEqual([q, ['Spelled']]);
    expect(await firstOf('devices', { q })).toMatchObject({ id });
    expect(await firstOf('customers', { q })).toMatchObject({ id: customer.id });
  }
  expect(await titles('cafe')).not.toContain('Spelled');
});

it('takes %, _ and \\ as text', async () => {
  for (const name of ['Zoom 100%', 'Zoom 1000', 'Zoom_A', 'Zoom-A', 'Zoom\\A'])
    await addDevice(name);
  expect(await titles('zoom 100%')).toEqual(['Zoom 100%']);
  expect(await titles('zoom_')).toEqual(['Zoom_A']);
  expect(await titles('zoom\\')).toEqual(['Zoom\\A']);
});

it('gives five of a kind, the exact match first however many others there are', async () => {
  for (let number = 0; number < 210; number++) await addDevice(`A quay ${number}`);
  await addDevice('Quay');
  expect(await titles('quay')).toEqual([
    'Quay',
    ...Array(4).fill(expect.stringMatching(/^A quay/)),
  ]);
});

it('puts a name that starts with the text before one that holds it, and leaves out the removed', async () => {
  await addDevice('East wharf');
  await addDevice('Wharf gate');
  await addDevice('Wharf', { removedAt: gateway.now });
  const found = (await search('wharf')).filter(({ kind }) => kind === 'device');
  expect(found.map(({ title }) => title)).toEqual(['Wharf gate', 'East wharf']);
});

it("describes a result in the caller's language", async () => {
  const [found] = await search(camera.serial, admin.with({ 'accept-language': 'zh-CN' }));
  expect(found.detail).toContain(`摄像机 · ${customer.name} / ${camera.site.name}`);
});

it.each([
  ['a technician', ['tech']],
  ['another dealer', ['admin', OTHER_DEALER.tpp]],
])('shows %s nothing outside their scope and role', async (_, signIn) => {
  const client = await gateway.signIn(...signIn);
  const hidden = [customer.id, site.id, camera.id, order.id, code.id];
  for (const text of [customer.name, site.address, camera.serial, order.number, code.code])
    expect((await search(text, client)).filter(({ id }) => hidden.includes(id))).toEqual([]);

  const own = await firstOf('devices', {}, client);
  expect(await search(own.serial, client)).toMatchObject([{ id: own.id }]);
});

it('confines a temporary session to its customer', async () => {
  const entered = await new TestCustomers(gateway, admin).installing();
  const { token } = await admin.call(`POST ${API}/customers/{id}/access/session`, {
    params: { id: entered.id },
  });
  const inside = admin.with({ authorization: `Bearer ${token}` });

  expect(await search(entered.email, inside)).toMatchObject([{ id: entered.id }]);
  for (const text of [customer.name, site.address, camera.serial, order.number, code.code])
    expect(await search(text, inside)).toEqual([]);
});

it('finds no promotion code once the flag is off', async () => {
  await gateway.db.update(dealers).set({ featureFlags: {} });
  expect((await search(code.code)).map(({ kind }) => kind)).not.toContain('code');
});

it('refuses an empty search', async () => {
  await expect(search('  ')).rejects.toMatchObject({ status: 400 });
});
