import { DAY_MS } from '@portal/shared-contracts/rules';
import { eq } from 'drizzle-orm';
import fc from 'fast-check';
import { DateTime } from 'luxon';
import { TestGateway } from '../../../testing';
import { TestSite } from '../../../testing/test-site';
import { outages } from '../alerts/tables';

const API = '/cf/v1/dealer-management';

let gateway, admin;
beforeAll(async () => {
  gateway = await TestGateway.start({ ALERT_OPEN_SECONDS: '60', ALERT_RESOLVE_SECONDS: '60' });
});
afterAll(() => gateway.stop());

/** A hub with its cameras at site A, and a second bridge at site B. */
async function createWorld(cameraCount = 1, kind = 'bridge') {
  const site = await TestSite.create(gateway, cameraCount, kind);
  admin = await gateway.signIn('admin');
  const { fleet } = site;
  const sites = { A: fleet.siteId, B: await fleet.addSite('Second Street') };
  const hubs = { A: site.hub, B: await fleet.add('bridge', { site_id: sites.B }) };
  const state = new Map(
    [hubs.A, hubs.B, ...site.cameras].map((unit) => [
      unit,
      { at: unit === hubs.B ? 'B' : 'A', isDown: false, hasBadCard: false },
    ]),
  );
  const change = async (unit, action, body) =>
    admin.call(`POST ${API}/devices/{id}/${action}`, {
      params: { id: unit.id },
      body: { version: (await unit.read()).version, ...body },
    });
  let [sequence, replacements] = [1, 0];

  async function tick() {
    for (const [at, hub] of Object.entries(hubs)) {
      if (state.get(hub).isDown) continue;
      const devices = site.cameras
        .filter((camera) => state.get(camera).at === at)
        .map((camera) => ({
          serial: camera.serial,
          online: !state.get(camera).isDown,
          storage: { state: 'ready', fault: state.get(camera).hasBadCard },
        }));
      await hub.client.call('POST /device/v1/heartbeat', {
        body: { sequence: ++sequence, devices },
      });
    }
    await site.check();
  }

  const world = {
    site,
    sites,
    hubs,
    state,
    cameras: site.cameras,
    set: (unit, changes) => Object.assign(state.get(unit), changes),
    async pass(minutes) {
      await tick();
      for (let minute = 0; minute < minutes; minute++) {
        gateway.advance(60_000);
        await tick();
      }
    },
    async move(camera, at) {
      await change(camera, 'move', { site_id: sites[at], parent_id: hubs[at].id });
      world.set(camera, { at });
    },
    /** The new unit stays down until the test says otherwise. */
    async replace(unit) {
      unit.serial = `NEW-${++replacements}`;
      const mac = `0400000000${String(replacements).padStart(2, '0')}`;
      const { token } = await change(unit, 'replace', { serial: unit.serial, mac });
      unit.client = gateway.anonymous.with({ authorization: `Bearer ${token}` });
      world.set(unit, { isDown: true });
    },
    plan(at, minutes, changes) {
      const start = DateTime.fromJSDate(gateway.now, { zone: 'America/New_York' });
      return admin.call(`POST ${API}/maintenance_windows`, {
        body: {
          name: 'Rewiring',
          site_id: sites[at],
          repeat: 'once',
          first_day: start.toISODate(),
          start_time: start.toFormat('HH:mm'),
          duration_minutes: minutes,
          ...changes,
        },
      });
    },
    allow: (isAllowed) => fleet.changeCustomer({ access: isAllowed ? 'full' : 'restricted' }),
    report: () =>
      admin.call(`GET ${API}/customers/{id}/health_report`, {
        params: { id: fleet.customerId },
        query: { month: gateway.now.toISOString().slice(0, 7) },
      }),
    strip: ({ id }) => admin.call(`GET ${API}/devices/{id}/uptime`, { params: { id } }),
  };
  await world.pass(1);
  return world;
}

it("lists a camera's storage fault apart from the outages", async () => {
  const world = await createWorld();
  world.set(world.cameras[0], { hasBadCard: true });
  await world.pass(3);
  expect(await world.report()).toMatchObject({
    uptime: 1,
    outages: 0,
    longest_outages: [],
    other_faults: 1,
    longest_other_faults: [{ type: 'storage_fault', seconds: 180, ongoing: true }],
  });
});

it('gives each site the part of an outage that the camera spent there', async () => {
  const world = await createWorld();
  const [camera] = world.cameras;
  world.set(camera, { isDown: true });
  await world.pass(3);
  await world.move(camera, 'B');
  await world.pass(1);
  expect(await world.report()).toMatchObject({
    devices: 3,
    outages: 2,
    sites: [
      { name: 'Main Street', uptime: 0.6666, outages: 1 },
      { name: 'Second Street', uptime: 0.8333, outages: 1 },
    ],
    longest_outages: [
      { site: 'Main Street', seconds: 180, ongoing: false },
      { site: 'Second Street', seconds: 60, ongoing: true },
    ],
  });
});

it('keeps a replaced NVR down, under its own name and old serial, until the new one reports', async () => {
  const world = await createWorld(1, 'nvr');
  const nvr = world.hubs.A;
  const { serial } = nvr;
  world.set(nvr, { isDown: true });
  await world.pass(4);
  await world.replace(nvr);
  await world.pass(2);
  expect(await world.site.alerts({ q: serial })).toMatchObject([
    { type: 'box_offline', state: 'unread', device: { serial } },
  ]);
  expect(await world.site.mail()).toEqual(['NVR offline: nvr 0001']);

  world.set(nvr, { isDown: false });
  await world.pass(2);
  await world.replace(nvr);
  await world.pass(1);
  expect(await world.site.alerts()).toMatchObject([
    { state: 'unread', device: { serial: 'NEW-2' } },
    { state: 'resolved', device: { serial } },
  ]);
  expect((await world.report()).longest_outages).toMatchObject([
    { device_kind: 'nvr', seconds: 360, affected_devices: 2, ongoing: false },
    { seconds: 60, ongoing: true },
  ]);
});

it('leaves unmonitored time out of an outage, also where two stored ones share a start', async () => {
  const world = await createWorld();
  const began = gateway.now;
  world.set(world.cameras[0], { isDown: true });
  await world.pass(3);
  await world.allow(false);
  await world.pass(2);
  await world.allow(true);
  const resumed = gateway.now;
  await world.pass(2);

  const expected = [
    { opened_at: began.toISOString(), seconds: 180 },
    { opened_at: resumed.toISOString(), seconds: 120 },
  ];
  expect((await world.report()).longest_outages).toMatchObject(expected);
  await gateway.db
    .update(outages)
    .set({ startedAt: began })
    .where(eq(outages.deviceId, world.cameras[0].id));
  expect((await world.report()).longest_outages).toMatchObject(expected);
});

it('counts only what outlasts a window, whatever is done to windows afterwards', async () => {
  const world = await createWorld();
  const params = await world.plan('A', 6);
  world.set(world.cameras[0], { isDown: true });
  await world.pass(8);
  const report = await world.report();
  expect(report.longest_outages).toMatchObject([{ seconds: 120 }]);

  await admin.call(`DELETE ${API}/maintenance_windows/{id}`, { params });
  const lastWeek = DateTime.fromMillis(gateway.now - 7 * DAY_MS - 3_600_000, {
    zone: 'America/New_York',
  });
  await world.plan('A', 120, {
    repeat: 'daily',
    first_day: lastWeek.toISODate(),
    start_time: lastWeek.toFormat('HH:mm'),
  });
  expect(await world.report()).toEqual(report);
});

describe('over random histories, played through the alert engine', () => {
  const STEP_MINUTES = 4;
  const step = fc.record({
    action: fc.constantFrom(
      'fault',
      'fault',
      'card',
      'move',
      'move',
      'replace',
      'consent',
      'window',
    ),
    unit: fc.nat(3),
    minutes: fc.integer({ min: 1, max: 9 }),
  });

  /** Plays the steps, and notes for each minute what each monitored device was. */
  async function play(world, steps) {
    const { state, hubs, cameras } = world;
    const units = [...state.keys()];
    const windowEnds = { A: 0, B: 0 };
    const minutes = units.map((unit) => ({ unit, at: state.get(unit).at, isDown: false }));
    let [isAllowed, clock] = [true, 0];

    for (const { action, unit: index, minutes: length } of steps) {
      const [unit, camera] = [units[index], cameras[index % 2]];
      const { at, isDown } = state.get(unit);
      if (action === 'fault') world.set(unit, { isDown: !isDown });
      else if (action === 'card') world.set(camera, { hasBadCard: !state.get(camera).hasBadCard });
      else if (action === 'consent' || !isAllowed) await world.allow((isAllowed = !isAllowed));
      else if (action === 'move')
        await world.move(camera, state.get(camera).at === 'A' ? 'B' : 'A');
      else if (action === 'replace') await world.replace(unit);
      else {
        await world.plan(at, length);
        windowEnds[at] = Math.max(windowEnds[at], clock + length);
      }
      await world.pass(STEP_MINUTES);

      for (const end = clock + STEP_MINUTES; clock < end; clock++)
        for (const [each, { at, isDown }] of state)
          if (isAllowed && clock >= windowEnds[at])
            minutes.push({ unit: each, at, isDown: isDown || state.get(hubs[at]).isDown });
    }
    await world.allow(true);
    await world.pass(0);
    return minutes;
  }

  const downIn = (minutes) => minutes.filter(({ isDown }) => isDown).length;
  const uptimeOf = (minutes) =>
    Math.floor(((minutes.length - downIn(minutes)) * 10_000) / minutes.length) / 10_000;

  it('agrees with a minute-by-minute model, and with itself', async () => {
    const property = fc.asyncProperty(
      fc.array(step, { minLength: 9, maxLength: 9 }),
      async (steps) => {
        const world = await createWorld(2);
        const minutes = await play(world, steps);
        const report = await world.report();

        expect(report.uptime).toBe(uptimeOf(minutes));
        expect(report.outages).toBe(report.longest_outages.length);
        for (const [at, id] of Object.entries(world.sites)) {
          const there = minutes.filter((minute) => minute.at === at);
          const listed = report.longest_outages.filter(({ site_id }) => site_id === id);
          expect(report.sites.find((site) => site.id === id)).toMatchObject({
            uptime: uptimeOf(there),
            devices: new Set(there.map(({ unit }) => unit)).size,
            outages: listed.length,
          });
          // Outages can overlap, so they cover the downtime, and none is longer than it.
          const covered = listed.reduce(
            (sum, each) => sum + each.seconds * each.affected_devices,
            0,
          );
          expect(covered).toBeGreaterThanOrEqual(downIn(there) * 60);
          for (const { seconds } of listed) expect(seconds).toBeLessThanOrEqual(downIn(there) * 60);
        }
        for (const unit of world.state.keys())
          expect((await world.strip(unit)).uptime).toBe(
            uptimeOf(minutes.filter((minute) => minute.unit === unit)),
          );
      },
    );
    await fc.assert(property, {
      seed: 15,
      numRuns: 3,
      endOnFailure: true,
    });
  }, 120_000);
});
