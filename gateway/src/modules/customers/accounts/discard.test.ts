import { DAY_MS } from '@portal/shared-contracts/rules';
import { eq } from 'drizzle-orm';
import { MAIN_DEALER, TestCustomers, TestGateway } from '../../../testing';
import { LicenseShop } from '../../../testing/license-shop';
import { cameraSources, pairingCodes, siteAgents } from '../../fleet/agents/tables';
import { alerts } from '../../monitoring/alerts/tables';

const API = '/cf/v1/dealer-management';

let gateway, shop;
beforeAll(async () => {
  gateway = await TestGateway.start();
  shop = new LicenseShop(gateway, await gateway.signIn('admin'));
});
afterAll(() => gateway.stop());

const installing = (client = shop.admin) => new TestCustomers(gateway, client).installing();
const discard = ({ id }, client = shop.admin) =>
  client.call(`DELETE ${API}/customers/{id}`, { params: { id } });
const remove = (id) =>
  shop.admin.call(`DELETE ${API}/devices/{id}`, {
    params: { id },
    query: { connected_devices: 0 },
  });

async function addReporting(customer, kind, number) {
  const { id, token } = await shop.admin.call(`POST ${API}/customers/{id}/devices`, {
    params: { id: customer.id },
    body: {
      kind,
      name: `Unit ${number}`,
      serial: `DISCARD-${number}`,
      mac: `02000000000${number}`,
      site_id: customer.siteId,
    },
  });
  await gateway.anonymous
    .with({ authorization: `Bearer ${token}` })
    .call('POST /device/v1/heartbeat', { body: { sequence: 1 } });
  return id;
}

it("goes once its devices are removed, with their alerts and an agent's records", async () => {
  const tech = await gateway.signIn('tech');
  const customer = await installing(tech);
  const deviceId = await addReporting(customer, 'bridge', 1);
  const { id: customerId, siteId } = customer;
  const owner = { dealerId: MAIN_DEALER.id, customerId };
  const { db, now } = gateway;
  await shop.admin.call(`POST ${API}/sites/{id}/pairing_codes`, { params: { id: siteId } });
  await db.update(pairingCodes).set({ bridgeId: deviceId }).where(eq(pairingCodes.siteId, siteId));
  await db.insert(siteAgents).values({ ...owner, deviceId, publicKey: {}, attendedAt: now });
  await db
    .insert(cameraSources)
    .values({ ...owner, agentId: deviceId, address: 'rtsp://camera.example/', state: 'found' });
  await db
    .insert(alerts)
    .values({ ...owner, siteId, deviceId, type: 'bridge_offline', openedAt: now });

  await expect(discard(customer)).rejects.toMatchObject({ extra: { code: 'not_discardable' } });
  await remove(deviceId);
  await discard(customer, tech);
  await expect(discard(customer)).rejects.toMatchObject({ status: 404 });
  expect(await db.$count(alerts, eq(alerts.customerId, customerId))).toBe(0);
});

it('returns the licenses that could be undone, and goes on counting the others', async () => {
  const sku = await shop.product(1, 3);
  const customer = await installing();
  const assign = (id) =>
    shop.admin.call(`POST ${API}/license_assignments`, { body: { sku, camera_ids: [id] } });
  const early = await addReporting(customer, 'camera', 2);
  await assign(early);
  await shop.travelTo(new Date(gateway.now.getTime() + 8 * DAY_MS));
  const late = await addReporting(customer, 'camera', 3);
  await assign(late);

  for (const id of [early, late]) await remove(id);
  await discard(customer);
  expect(await shop.pool(sku)).toMatchObject({ acquired: 3, available: 2, assigned: 1 });
  const query = { sku, state: 'assigned' };
  expect((await shop.admin.call(`GET ${API}/licenses`, { query })).results).toMatchObject([
    { camera: null },
  ]);
});

it("doesn't give a camera's serial a second trial", async () => {
  const startTrial = (id) => shop.admin.call(`POST ${API}/trials`, { body: { camera_ids: [id] } });
  const first = await installing();
  const camera = await addReporting(first, 'camera', 4);
  await startTrial(camera);
  await remove(camera);
  await discard(first);

  const again = await addReporting(await installing(), 'camera', 4);
  await expect(startTrial(again)).rejects.toMatchObject({ status: 409 });
});
