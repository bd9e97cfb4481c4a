import { eq } from 'drizzle-orm';
import { deviceEvents, devices } from '../modules/fleet/devices/tables';
import { TestFleet, TestGateway } from '../testing';
import { runSweep } from '../testing/fleet-work';
import { claimDueReports, TICK_MS } from './due-reports';
import { fleetSimulator } from './simulator';
import { simulatedDevices } from './tables';

const API = '/cf/v1/dealer-management';

let gateway, admin, fleet;
beforeAll(async () => {
  gateway = await TestGateway.start({ DEMO_UPGRADE_SECONDS: '6' });
  admin = await gateway.signIn('admin');
  fleet = await TestFleet.create(gateway, admin);
});
afterAll(() => gateway.stop());

const simulator = fleetSimulator(
  (token) => (id, input) =>
    gateway.anonymous.with({ authorization: `Bearer ${token}` }).call(id, input),
);
async function tick(times = 1) {
  for (let done = 0; done < times; done++) {
    gateway.advance(TICK_MS);
    await simulator.run(gateway.services);
    await runSweep(gateway);
  }
}

it('reports for the whole demo within a minute, and changes nothing about it', async () => {
  const state = async () => [
    await gateway.db.$count(devices, eq(devices.online, false)),
    await gateway.db.$count(deviceEvents),
  ];
  const before = await state();
  await tick(30);

  const reporters = (await gateway.db.select().from(devices)).filter((row) => row.tokenHash);
  expect(reporters.filter((row) => row.online !== row.heartbeatSequence > 0)).toEqual([]);
  expect(before[0]).toBeGreaterThan(0);
  expect(await state()).toEqual(before);
});

it('brings new devices online, takes a snapshot and finishes an upgrade', async () => {
  const bridge = await fleet.add('bridge');
  await tick();
  const camera = await fleet.add('camera', { parent_id: bridge.id });
  await tick();
  const params = { id: camera.id };
  await admin.call(`POST ${API}/devices/{id}/snapshot`, { params });
  await admin.call(`POST ${API}/upgrades`, { body: { device_ids: [bridge.id] } });
  await tick(3);

  expect(await bridge.read()).toMatchObject({ status: 'online', firmware: '4.2.1' });
  const snapshot = await admin.send(`GET ${API}/devices/{id}/snapshot`, { params });
  expect(snapshot.headers['content-type']).toBe('image/png');
});

it('keeps a broken unit offline until it is replaced', async () => {
  const camera = await fleet.add('camera', { parent_id: (await fleet.add('bridge')).id });
  await tick();
  await gateway.db.insert(simulatedDevices).values({ deviceId: camera.id, fault: 'offline' });
  await tick();
  expect((await camera.read()).status).toBe('offline');

  const body = { version: 1, serial: 'NEW-1', mac: '020000009999' };
  await admin.call(`POST ${API}/devices/{id}/replace`, { params: { id: camera.id }, body });
  await tick();
  expect((await camera.read()).status).toBe('online');
});

it('lets go of a device whose token somebody else uses', async () => {
  const bridge = await fleet.add('bridge');
  const camera = await fleet.add('camera', { parent_id: bridge.id });
  await tick();
  await bridge.beat({ sequence: 1000 });
  await tick(2);
  expect((await camera.read()).status).toBe('offline');
});

it('gives a due report to only one of two replicas', async () => {
  const { id } = await fleet.add('nvr');
  const both = [gateway, await gateway.replica()];
  const claims = await Promise.all(
    both.map(({ db, now, services }) => claimDueReports({ db, now, config: services.config })),
  );
  expect(claims.flat().filter((report) => report.id === id)).toHaveLength(1);
});
