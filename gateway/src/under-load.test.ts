import { setImmediate as nextTurn } from 'node:timers/promises';
import { DAY_MS, MINUTE_MS } from '@portal/shared-contracts/rules';
import { and, eq, sql } from 'drizzle-orm';
import { buildApp } from './app';
import { features } from './features';
import {
  applyDeferredHeartbeats,
  findDeferredHeartbeats,
} from './modules/fleet/device-api/deferred';
import { keepListening } from './modules/fleet/device-api/listening';
import { sweepDealerFleet } from './modules/fleet/device-api/sweep';
import { deferredHeartbeats } from './modules/fleet/device-api/tables';
import { deviceEvents, devices } from './modules/fleet/devices/tables';
import { checkHealth } from './modules/monitoring/alerts/engine/check-health';
import { lockForEngine } from './modules/monitoring/alerts/engine/lock';
import { alerts, healthReviews, outages } from './modules/monitoring/alerts/tables';
import { mailedLinks } from './platform/mail/tables';
import { LinkPurpose } from './platform';
import { Turns } from './platform/http/turns';
import { MAIN_DEALER, OTHER_DEALER, TestClient, TestGateway } from './testing';
import { POSTGRES_URL } from './testing/databases';
import { runEngine, runSweep } from './testing/fleet-work';
import { REAL_TIMINGS, TestSite } from './testing/test-site';

// The benchmark's bad days at a small size: what must come out right, whatever it takes.

const API = '/cf/v1/dealer-management';
/** PGlite serves one call after another, so no queue ever forms there. */
const onPostgres = POSTGRES_URL ? it : it.skip;

let gateway, admin;
beforeAll(
  async () => void (gateway = await TestGateway.start({ ...REAL_TIMINGS, LOG_LEVEL: 'silent' })),
);
beforeEach(async () => void (admin = await gateway.signIn('admin')));
afterAll(() => gateway.stop());

const times = (count, run) => Promise.all(Array.from({ length: count }, (_, index) => run(index)));
const ofCustomer = (table, { fleet }, condition) =>
  and(eq(table.customerId, fleet.customerId), condition);
const withSettings = (settings) => ({
  ...gateway.services,
  config: { ...gateway.services.config, ...settings },
});

/** Online, and with a camera each. */
async function addSilentBridges({ fleet }, count) {
  const { customerId, siteId } = fleet;
  const row = (kind, number, parentId) => ({
    dealerId: MAIN_DEALER.id,
    customerId,
    siteId,
    parentId,
    kind,
    name: `${kind} ${number}`,
    serial: `${kind}-${number}`,
    online: true,
    lastSeenAt: gateway.now,
    createdAt: gateway.now,
  });
  const bridges = await gateway.db
    .insert(devices)
    .values(await times(count, (number) => row('bridge', number)))
    .returning();
  await gateway.db
    .insert(devices)
    .values(bridges.map(({ id }, number) => row('camera', number, id)));
}

onPostgres(
  'answers a fleet that returns at once, and then applies every heartbeat in order',
  async () => {
    const site = await TestSite.create(gateway, 0);
    const bridges = [];
    while (bridges.length < 24) bridges.push(await site.fleet.add('bridge'));
    const arrivedAt = gateway.now;

    const stranger = [{ serial: 'STRANGER', online: true }];
    const answers = await Promise.all(
      bridges.map(({ beat }) => beat({ firmware: '1.0.0', devices: stranger })),
    );
    for (const answer of answers)
      expect(answer).toMatchObject({ accepted: true, rejected: ['STRANGER'] });
    const deferred = await gateway.db.select().from(deferredHeartbeats);
    expect(deferred.length).toBeGreaterThan(1);

    gateway.advance(MINUTE_MS);
    const early = bridges.find(({ id }) => id === deferred[0].deviceId);
    expect(await early.beat({ sequence: 1 })).toMatchObject({ accepted: false });
    await early.beat({ firmware: '2.0.0' });
    await findDeferredHeartbeats.run(gateway.services);
    await gateway.services.jobs.drain(gateway.services, applyDeferredHeartbeats.name);

    expect(await gateway.db.$count(deferredHeartbeats)).toBe(0);
    expect(await early.read()).toMatchObject({ status: 'online', firmware: '2.0.0' });
    const cameOnline = and(eq(deviceEvents.type, 'online'), eq(deviceEvents.at, arrivedAt));
    expect(await gateway.db.$count(deviceEvents, ofCustomer(deviceEvents, site, cameOnline))).toBe(
      25,
    );
  },
);

it('takes steady heartbeats without a transaction, and still notices what a person changed', async () => {
  const site = await TestSite.create(gateway);
  await site.beat();
  const transaction = jest.spyOn(gateway.services.database.through('device').db, 'transaction');
  gateway.advance(MINUTE_MS);
  await site.beat();
  expect(transaction).not.toHaveBeenCalled();
  transaction.mockRestore();
  expect(await site.cameras[0].read()).toMatchObject({ last_seen_at: gateway.now.toISOString() });

  site.cameras.push({ serial: 'LATE' });
  await site.beat();
  expect(await site.beat()).toMatchObject({ rejected: ['LATE'] });
  const late = await site.fleet.add('camera', { parent_id: site.hub.id, serial: 'LATE' });
  expect(await site.beat()).toMatchObject({ rejected: [] });
  expect(await late.read()).toMatchObject({ status: 'online' });
});

it('keeps a device online whose heartbeats it turns away', async () => {
  const site = await TestSite.create(gateway);
  const webOnly = await buildApp(withSettings({ ROLES: ['web'] }));
  const turnedAway = new TestClient(webOnly, site.hub.client.headers);
  await site.fleet.pass(6, async () => {
    const reply = await turnedAway.send('POST /device/v1/heartbeat', { body: { sequence: 99 } });
    expect([reply.statusCode, reply.json().extra.code]).toEqual([503, 'wrong_role']);
  });
  expect(await turnedAway.call('GET /readyz')).toEqual({ status: 'ok' });
  await webOnly.close();
  expect(await site.hub.read()).toMatchObject({ status: 'online' });

  await site.fleet.pass(4);
  expect(await site.hub.read()).toMatchObject({ status: 'offline' });
});

it('opens one alert for each of many bridges that fall silent, on two replicas, and then rests', async () => {
  const site = await TestSite.create(gateway, 0);
  await addSilentBridges(site, 130);
  const replicas = [gateway, await gateway.replica()];
  for (let minute = 0; minute < 5; minute++) {
    gateway.advance(MINUTE_MS);
    await site.beat();
    await Promise.all(replicas.map(runSweep));
    await Promise.all(replicas.map(runEngine));
  }

  const opened = await gateway.db.select().from(alerts).where(ofCustomer(alerts, site));
  expect(opened).toHaveLength(130);
  for (const alert of opened)
    expect(alert).toMatchObject({
      type: 'box_offline',
      affectedDevices: 2,
      announcedAt: gateway.now,
    });
  const wentDown = ofCustomer(deviceEvents, site, eq(deviceEvents.type, 'offline'));
  expect(await gateway.db.$count(deviceEvents, wentDown)).toBe(260);

  gateway.advance(MINUTE_MS);
  await site.beat();
  await checkHealth.run(gateway.services);
  expect(await gateway.db.$count(healthReviews, sql`reporter_id is not null`)).toBe(0);
  expect(await gateway.services.jobs.backlog()).toContainEqual(
    expect.objectContaining({ job: 'check-health', waiting: 0, failed: 0 }),
  );
});

it('deletes the outages of an alert with it, and no others', async () => {
  const [{ id }] = await gateway.db
    .select()
    .from(alerts)
    .where(eq(alerts.affectedDevices, 2))
    .limit(1);
  const before = await gateway.db.$count(outages);
  const own = await gateway.db.$count(outages, eq(outages.alertId, id));
  await gateway.db.delete(alerts).where(eq(alerts.id, id));
  expect(own).toBeGreaterThan(1);
  expect(await gateway.db.$count(outages)).toBe(before - own);
});

it('sweeps bridges before their cameras, and spares those of a bridge that is back', async () => {
  const site = await TestSite.create(gateway, 0);
  await addSilentBridges(site, 260);
  const offline = (kind) =>
    gateway.db.$count(devices, ofCustomer(devices, site, sql`kind = ${kind} and not online`));
  for (let minute = 0; minute < 4; minute++) {
    gateway.advance(MINUTE_MS);
    await site.beat();
    await keepListening.run(gateway.services);
  }
  await sweepDealerFleet.run({ dealerId: MAIN_DEALER.id }, gateway.services);
  expect(await offline('bridge')).toBeGreaterThan(100);
  expect(await offline('camera')).toBe(0);

  await gateway.db.execute(sql`
    update devices set online = true, last_seen_at = ${gateway.now.toISOString()} where id = (
      select id from devices where ${ofCustomer(devices, site)} and not online limit 1)`);
  await runSweep(gateway);
  expect([await offline('bridge'), await offline('camera')]).toEqual([259, 259]);
  await runEngine(gateway);
});

it('opens one alert for each of many faults of several dealers', async () => {
  const site = await TestSite.create(gateway, 0);
  await gateway.db.execute(
    sql`update customers set access = 'health' where id <> ${site.fleet.customerId} and name not like 'Test %'`,
  );
  const { rows: faulty } = await gateway.db.execute(sql`
    update devices set online = true, last_seen_at = '2100-01-01', online_changed_at = '2026-01-01',
      password_refused_at = case when kind = 'camera' then ${gateway.now.toISOString()}::timestamptz end
    where removed_at is null and site_id in (select id from (
      select id, row_number() over (partition by dealer_id order by id) from sites
      where dealer_id in (${MAIN_DEALER.id}, ${OTHER_DEALER.id}) and name <> 'Main Street') ranked where row_number <= 3)
    returning id, kind, dealer_id`);
  await site.pass(5);

  const cameras = faulty.filter(({ kind }) => kind === 'camera');
  const opened = await gateway.db
    .select()
    .from(alerts)
    .where(
      sql`type = 'password_refused' and resolved_at is null and announced_at = ${gateway.now.toISOString()}`,
    );
  expect(new Set(cameras.map(({ dealer_id }) => dealer_id)).size).toBe(2);
  expect(opened.map(({ deviceId }) => deviceId).sort()).toEqual(cameras.map(({ id }) => id).sort());
});

onPostgres("takes another dealer's note while the engine holds one dealer's alerts", async () => {
  const other = await gateway.signIn('admin', OTHER_DEALER.tpp);
  const [{ id }] = (await other.call(`GET ${API}/alerts`)).results;
  await gateway.db.transaction(async (db) => {
    await lockForEngine(db, MAIN_DEALER.id);
    expect(
      await other.call(`POST ${API}/alerts/notes`, { body: { ids: [id], note: 'Seen' } }),
    ).toEqual({ changed: 1 });
  });
});

onPostgres("puts off one user's flood of exports or deep pages, and serves the next", async () => {
  const other = await gateway.signIn('admin', OTHER_DEALER.tpp);
  for (const [operation, query] of [
    [`GET ${API}/devices/export`, {}],
    [`GET ${API}/devices`, { page: 300 }],
  ]) {
    const [replies, others] = await Promise.all([
      times(20, () => admin.send(operation, { query })),
      other.send(operation, { query }),
    ]);
    const refused = replies.filter(({ statusCode }) => statusCode !== 200);
    expect(refused.length).toBeGreaterThan(0);
    expect(refused.length).toBeLessThanOrEqual(15);
    for (const { statusCode, headers } of refused)
      expect([statusCode, headers['retry-after']]).toEqual([429, '5']);
    expect(others.statusCode).toBe(200);
    expect((await admin.send(operation, { query })).statusCode).toBe(200);
  }
});

onPostgres(
  "serves others while one dealer's calls wait for a lock, and ends a statement in time",
  async () => {
    const other = await gateway.signIn('admin', OTHER_DEALER.tpp);
    let waiting;
    await gateway.services.database.through('setup').db.transaction(async (db) => {
      await db.execute(sql`lock deals`);
      waiting = times(30, () => admin.send(`GET ${API}/deals`));
      const blocked = sql`select from pg_locks where relation = 'deals'::regclass and not granted
      and database = (select oid from pg_database where datname = current_database())`;
      while ((await db.execute(blocked)).rows.length < 4);
      expect((await other.send(`GET ${API}/customers`)).statusCode).toBe(200);
      expect((await other.send('GET /readyz')).statusCode).toBe(200);
      expect((await db.execute(blocked)).rows).toHaveLength(4);
    });
    expect(new Set((await waiting).map(({ statusCode }) => statusCode))).toEqual(new Set([200]));

    const site = await TestSite.create(gateway, 0);
    await gateway.db.transaction(async (db) => {
      await db.select().from(devices).where(eq(devices.id, site.hub.id)).for('update');
      await expect(site.beat()).rejects.toMatchObject({
        status: 503,
        extra: { code: 'timed_out' },
      });
    });
  },
);

onPostgres(
  "puts off an edit that waits too long for the dealer's own work, and takes it later",
  async () => {
    const site = await TestSite.create(gateway, 0);
    const addCamera = () => site.fleet.add('camera', { serial: 'PATIENT' });
    await gateway.db.transaction(async (db) => {
      await db.execute(sql`select from customers where id = ${site.fleet.customerId} for update`);
      await expect(addCamera()).rejects.toMatchObject({ status: 429, extra: { code: 'too_busy' } });
    });
    expect(await (await addCamera()).read()).toMatchObject({ serial: 'PATIENT' });
  },
);

it('gives a free turn to whoever holds fewest, and refuses a wait that is too long', async () => {
  const turns = new Turns('test', { total: 2, each: 2 });
  const started = [];
  const finish = {};
  const take = (name, patienceMs = 60_000) =>
    turns.run(
      name[0],
      patienceMs,
      () => new Promise((resolve) => started.push(name) && (finish[name] = resolve)),
    );
  const taken = ['a1', 'a2', 'a3', 'b1'].map((name) => take(name));
  await expect(take('c1', 1)).rejects.toMatchObject({ kind: { status: 429 } });
  for (const name of ['a1', 'b1', 'a2', 'a3']) {
    finish[name]();
    await nextTurn();
  }
  await Promise.all(taken);
  expect(started).toEqual(['a1', 'a2', 'b1', 'a3']);
  expect(turns.waiting()).toBe(0);
});

it('prunes history only when told to, and uptime stays the same', async () => {
  const site = await TestSite.create(gateway, 1);
  for (const [isSilent, minutes] of [
    [false, 1],
    [true, 6],
    [false, 11],
  ]) {
    site.isSilent = isSilent;
    await site.pass(minutes);
  }
  const [{ id }] = await site.alerts({ state: 'resolved' });
  await new LinkPurpose('test', MINUTE_MS).issue({ db: gateway.db, now: new Date(0) }, id);
  await new LinkPurpose('test', MINUTE_MS).issue(gateway, id);
  gateway.advance(3 * DAY_MS);
  admin = await gateway.signIn('admin');
  const read = async () => ({
    uptime: await admin.call(`GET ${API}/devices/{id}/uptime`, {
      params: { id: site.cameras[0].id },
    }),
    events: (await admin.call(`GET ${API}/device_events`, { query: { deviceId: site.hub.id } }))
      .total,
    timeline: (await admin.call(`GET ${API}/alerts/{id}`, { params: { id } })).timeline.length,
    activity: (await admin.call(`GET ${API}/activity`)).total,
  });
  async function cleanUp(settings) {
    for (const { name, run } of features.flatMap(({ tasks = [] }) => tasks))
      if (/^(prune|forget)-/.test(name)) await run(withSettings(settings));
  }

  const before = await read();
  expect(before.events).toBe(3);
  expect(before.timeline * before.activity).toBeGreaterThan(0);
  await cleanUp({});
  expect(await read()).toEqual(before);
  expect(await gateway.db.$count(mailedLinks, eq(mailedLinks.subjectId, id))).toBe(1);

  await cleanUp({
    DEVICE_EVENT_RETENTION_DAYS: 2,
    ALERT_TIMELINE_RETENTION_DAYS: 2,
    ACTIVITY_RETENTION_DAYS: 2,
  });
  // The one entry is today's sign-in.
  expect(await read()).toEqual({ uptime: before.uptime, events: 1, timeline: 0, activity: 1 });
});
