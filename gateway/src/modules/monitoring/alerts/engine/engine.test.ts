import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { eq } from 'drizzle-orm';
import { DateTime } from 'luxon';
import { MAIN_DEALER, TestGateway } from '../../../../testing';
import { runEngine } from '../../../../testing/fleet-work';
import { REAL_TIMINGS, TestSite } from '../../../../testing/test-site';
import { finishCommand, queueCommand } from '../../../fleet/devices/commands';
import { deviceCommands } from '../../../fleet/devices/tables';
import { alerts } from '../tables';

const API = '/cf/v1/dealer-management';

let gateway, admin;
beforeAll(async () => void (gateway = await TestGateway.start(REAL_TIMINGS)));
beforeEach(async () => void (admin = await gateway.signIn('admin')));
afterAll(() => gateway.stop());

const detailOf = ({ id }) => admin.call(`GET ${API}/alerts/{id}`, { params: { id } });
const acknowledge = ({ id }) =>
  admin.call(`POST ${API}/alerts/acknowledge`, { body: { ids: [id] } });

it('raises one alert and one mail for a bridge with 60 cameras, then one for the camera that stays down', async () => {
  const site = await TestSite.create(gateway, 60);
  site.isSilent = true;
  await site.pass(4);
  expect(await site.alerts()).toEqual([]);
  await site.pass(4);

  const [outage, ...others] = await site.alerts();
  expect([outage, others]).toMatchObject([
    { type: 'box_offline', state: 'unread', affected_devices: 61 },
    [],
  ]);
  expect((await detailOf(outage)).nested).toHaveLength(60);
  expect(await site.mail()).toEqual(['Bridge offline: bridge 0001']);

  site.isSilent = false;
  site.camerasDown.add(site.cameras[6]);
  await site.pass(4);
  expect(await site.alerts()).toMatchObject([{ state: 'recovering' }]);
  await site.pass(5);
  expect(await site.alerts({ state: 'resolved' })).toEqual([]);
  await site.pass(1);
  expect(await site.alerts()).toMatchObject([
    { type: 'ipc_offline', state: 'unread', device: { id: site.cameras[6].id } },
    { id: outage.id, state: 'resolved' },
  ]);
  expect((await site.mail()).slice(1)).toEqual([
    'Camera offline: camera 0008',
    'Resolved: Bridge offline: bridge 0001',
  ]);
});

it('keeps one alert, with a flap count, for six minutes down and two up, ten times', async () => {
  const site = await TestSite.create(gateway);
  for (let round = 0; round < 10; round++) {
    site.isSilent = true;
    await site.pass(6);
    site.isSilent = false;
    await site.pass(2);
  }
  expect(await site.alerts()).toMatchObject([
    { type: 'box_offline', flap_count: 9, affected_devices: 3 },
  ]);
  expect(await site.mail()).toEqual([
    'Bridge offline: bridge 0001',
    'Still unacknowledged: Bridge offline: bridge 0001',
  ]);
});

it("doesn't resolve on the strength of a device that has just gone silent again", async () => {
  const site = await TestSite.create(gateway);
  for (const [isSilent, minutes] of [
    [true, 6],
    [false, 8],
    [true, 5],
  ]) {
    site.isSilent = isSilent;
    await site.pass(minutes);
  }
  expect(await site.alerts()).toMatchObject([{ resolved_at: null, flap_count: 1 }]);
});

it('announces, when a window ends, only what failed during it', async () => {
  const site = await TestSite.create(gateway);
  const [a, b] = site.cameras;
  site.camerasDown.add(a);
  await site.pass(5);
  await acknowledge((await site.alerts())[0]);
  const start = DateTime.fromJSDate(gateway.now, { zone: 'America/New_York' });
  await admin.call(`POST ${API}/maintenance_windows`, {
    body: {
      name: 'Rewiring',
      site_id: site.fleet.siteId,
      repeat: 'once',
      first_day: start.toISODate(),
      start_time: start.toFormat('HH:mm'),
      duration_minutes: 15,
    },
  });

  await site.pass(2);
  site.camerasDown.add(b);
  await site.pass(12);
  expect(await site.mail()).toEqual(['Camera offline: camera 0002']);
  await site.pass(1);
  expect(await site.mail()).toEqual(['Camera offline: camera 0002', 'Camera offline: camera 0003']);
  expect(await site.alerts()).toHaveLength(2);
});

it('expects a bridge to be down during its upgrade, and back soon after', async () => {
  const site = await TestSite.create(gateway);
  const context = () => ({ ...gateway.services, db: gateway.db, now: gateway.now });
  const bridge = { id: site.hub.id, dealerId: MAIN_DEALER.id, customerId: site.fleet.customerId };
  await queueCommand(context(), bridge, 'upgrade', { version: '9.0.0' });
  site.isSilent = true;
  await site.pass(20);
  const [command] = await gateway.db
    .select()
    .from(deviceCommands)
    .where(eq(deviceCommands.deviceId, bridge.id));
  await finishCommand(context(), command.id, 'succeeded');
  await site.pass(4);
  expect(await site.alerts()).toEqual([]);
  await site.pass(1);
  expect(await site.alerts()).toMatchObject([{ type: 'box_offline' }]);
});

it('raises an alert for a recorder that has written nothing for 30 minutes, and the site is not healthy', async () => {
  const site = await TestSite.create(gateway, 2, 'nvr');
  const lastWrite = gateway.now.getTime();
  site.report = () => ({ seconds_since_last_write: (gateway.now.getTime() - lastWrite) / 1000 });
  const health = async () =>
    (await admin.call(`GET ${API}/sites`, { query: { id: site.fleet.siteId } })).results[0].health;

  await site.pass(29);
  expect([await site.alerts(), await health()]).toEqual([[], 'online']);
  await site.pass(1);
  expect(await site.alerts()).toMatchObject([{ type: 'not_recording', affected_devices: 3 }]);
  expect(await health()).toBe('not_recording');
  expect((await admin.call(`GET ${API}/dashboard`)).sites.online).toBe(0);
});

it('tells video loss, a storage fault and a sensor apart, in one mail', async () => {
  const site = await TestSite.create(gateway);
  const sensor = await site.fleet.add('iot', { parent_id: site.hub.id });
  site.cameras.push(sensor);
  await site.beat();
  site.report = () => ({
    devices: [
      { serial: site.cameras[0].serial, online: true, video_loss: true },
      { serial: site.cameras[1].serial, online: true, storage: { state: 'ready', fault: true } },
    ],
  });
  await site.pass(5);
  expect((await site.alerts()).map(({ type }) => type).sort()).toEqual([
    'iot_device_offline',
    'storage_fault',
    'video_loss_started',
  ]);
  expect(await site.mail()).toEqual(['3 new device health alerts']);
});

it("doesn't blame the fleet for the gateway's own 20 minutes down", async () => {
  const site = await TestSite.create(gateway);
  site.camerasDown.add(site.cameras[0]);
  await site.pass(1);
  gateway.advance(20 * MINUTE_MS);
  // Whichever of the two tasks runs first.
  await runEngine(gateway);
  site.isSilent = true;
  await site.pass(1);
  expect(await site.alerts()).toEqual([]);

  site.isSilent = false;
  site.camerasDown.clear();
  await site.pass(6);
  expect([await site.alerts(), await site.mail()]).toEqual([[], []]);
});

it('is not misled by a repeated, late or wrongly clocked heartbeat', async () => {
  const site = await TestSite.create(gateway);
  site.camerasDown.add(site.cameras[0]);
  await site.pass(5);
  const before = await site.alerts();
  const allWell = site.cameras.map(({ serial }) => ({ serial, online: true }));

  for (const sequence of [2, 7]) {
    await site.hub.beat({ sequence, devices: allWell });
    await site.check();
    expect(await site.alerts()).toEqual(before);
  }
  for (const sent_at of ['1970-01-01T00:00:00Z', '2099-01-01T00:00:00Z']) {
    site.report = () => ({ sent_at });
    await site.pass(1);
    expect(await site.alerts()).toEqual(before);
  }
  expect(before).toMatchObject([{ state: 'unread' }]);
});

it('raises nothing for a restricted customer, and withdraws what was open, without mail', async () => {
  const site = await TestSite.create(gateway);
  site.camerasDown.add(site.cameras[0]);
  await site.pass(5);
  const [open] = await site.alerts();
  await site.fleet.changeCustomer({ access: 'restricted' });
  site.isSilent = true;
  await site.pass(20);

  const stored = await gateway.db
    .select()
    .from(alerts)
    .where(eq(alerts.customerId, site.fleet.customerId));
  expect(stored).toMatchObject([{ id: open.id, resolvedAt: expect.any(Date) }]);
  expect(await site.mail()).toEqual(['Camera offline: camera 0002']);
  await expect(detailOf(open)).rejects.toMatchObject({ status: 404 });
});

it('opens and mails once with two replicas, one of which has just started', async () => {
  const site = await TestSite.create(gateway);
  site.isSilent = true;
  await site.pass(4);
  const replica = await gateway.replica();
  gateway.advance(MINUTE_MS);
  await Promise.all([gateway, replica, gateway, replica].map((each) => site.check(each)));
  expect(await site.alerts()).toHaveLength(1);
  expect(await site.mail()).toHaveLength(1);
});
