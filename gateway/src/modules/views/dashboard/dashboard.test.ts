import { DAY_MS } from '@portal/shared-contracts/rules';
import { eq, inArray } from 'drizzle-orm';
import { demoId, demoUserId, OTHER_DEALER, TestCustomers, TestGateway } from '../../../testing';
import { TestFleet } from '../../../testing/test-fleet';
import { customers } from '../../customers/tables';
import { devices } from '../../fleet/devices/tables';
import { dealers, technicianCustomers } from '../../identity/profile/tables';
import { sampleFleetHealth } from './fleet-health';

const DASHBOARD = 'GET /cf/v1/dealer-management/dashboard';

let gateway, admin;
beforeAll(async () => {
  gateway = await TestGateway.start();
  admin = await gateway.signIn('admin');
});
afterAll(() => gateway.stop());

const totalOf = async (client, list, query) =>
  (await client.call(`GET /cf/v1/dealer-management/${list}`, { query })).total;

it.each(['admin', 'tech'])('gives %s figures that equal the lists behind them', async (user) => {
  const client = await gateway.signIn(user);
  const dashboard = await client.call(DASHBOARD);

  for (const kind of ['camera', 'bridge', 'nvr']) {
    const total = await totalOf(client, 'devices', { kind });
    const online = await totalOf(client, 'devices', { kind, online: 'true' });
    const offline = await totalOf(client, 'devices', { kind, online: 'offline' });
    const waiting = await totalOf(client, 'devices', { kind, online: 'waiting' });
    const restricted = await totalOf(client, 'devices', { kind, online: 'restricted' });
    expect(dashboard[`${kind}s`]).toEqual({ total, online, offline, waiting, restricted });
    expect(online + offline + waiting + restricted).toBe(total);
  }
  const { total: allSites, ...byHealth } = dashboard.sites;
  for (const [health, count] of Object.entries(byHealth))
    expect(count).toBe(await totalOf(client, 'sites', { health }));
  expect(Object.values(byHealth).reduce((sum, count) => sum + count)).toBe(allSites);
  expect(dashboard.unread).toBe(await totalOf(client, 'alerts', { state: 'unread' }));

  const lists = {
    sites: 'sites',
    upgrades: 'servers',
    customers: 'customers',
    alerts: 'alerts',
    assignment: 'camera_licenses',
    request: 'license_requests',
  };
  for (const { link, count } of dashboard.attention) {
    const { pathname, searchParams } = new URL(link, 'http://portal.example');
    const list = lists[pathname.split('/').at(-1)];
    if (list) expect(count).toBe(await totalOf(client, list, Object.fromEntries(searchParams)));
  }
});

it('counts a camera that has never reported as waiting, and not as offline', async () => {
  const { cameras } = await admin.call(DASHBOARD);
  await (await TestFleet.create(gateway, admin)).add('camera');
  expect((await admin.call(DASHBOARD)).cameras).toEqual({
    ...cameras,
    total: cameras.total + 1,
    waiting: cameras.waiting + 1,
  });
});

it("puts the most urgent first, in the reader's language", async () => {
  const { attention } = await admin.with({ 'accept-language': 'zh-CN' }).call(DASHBOARD);
  expect(attention[0]).toMatchObject({ id: 'sites-down', tone: 'bad', text: '个站点离线' });
  expect(attention.map(({ id }) => id)).toEqual(
    expect.arrayContaining(['stalled-invitations', 'upgrades-available']),
  );
});

it('counts a customer apart as soon as access is restricted', async () => {
  const before = await admin.call(DASHBOARD);
  const id = demoId('Anchor Point Marina');
  const { cameras, cameras_online } = await admin.call(
    'GET /cf/v1/dealer-management/customers/{id}',
    { params: { id } },
  );
  await gateway.db.update(customers).set({ access: 'restricted' }).where(eq(customers.id, id));

  const after = await admin.call(DASHBOARD);
  expect(after.customers.restricted).toBe(before.customers.restricted + 1);
  expect(after.cameras).toMatchObject({
    total: before.cameras.total,
    online: before.cameras.online - cameras_online,
    restricted: before.cameras.restricted + cameras,
  });
  expect(after.health[0].devices).toBeLessThan(before.health[0].devices);
});

it('has no unread count for a dealer without device health alerts', async () => {
  await gateway.db.update(dealers).set({ featureFlags: {} }).where(eq(dealers.id, OTHER_DEALER.id));
  const other = await gateway.signIn('admin', OTHER_DEALER.tpp);
  expect((await other.call(DASHBOARD)).unread).toBeNull();
});

it("averages a day's samples of devices that have reported, and leaves other days empty", async () => {
  gateway.advance(DAY_MS);
  await gateway.db
    .delete(technicianCustomers)
    .where(eq(technicianCustomers.userId, demoUserId('mei')));
  const mei = await gateway.signIn('mei');
  const { id, siteId } = await new TestCustomers(gateway, mei).installing();
  const add = async (serial) =>
    (
      await mei.call('POST /cf/v1/dealer-management/customers/{id}/devices', {
        params: { id },
        body: { kind: 'iot', name: serial, serial, site_id: siteId },
      })
    ).id;
  const [first, second] = [await add('A'), await add('B'), await add('never reports')];
  const report = (ids, online) =>
    gateway.db
      .update(devices)
      .set({ online, lastSeenAt: gateway.now })
      .where(inArray(devices.id, ids));

  await report([first, second], true);
  await sampleFleetHealth.run(gateway.services);
  await report([second], false);
  await sampleFleetHealth.run(gateway.services);

  const { health } = await mei.call(DASHBOARD);
  expect(health).toHaveLength(30);
  expect(health.slice(-2)).toEqual([
    { day: '2026-06-15', uptime: null, devices: 0 },
    { day: '2026-06-16', uptime: 0.75, devices: 2 },
  ]);
});
