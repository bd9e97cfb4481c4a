import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { eq, inArray, sql } from 'drizzle-orm';
import { TestFleet, TestGateway } from '../../../testing';
import { runSweep } from '../../../testing/fleet-work';
import { devices } from '../devices/tables';

const API = '/cf/v1/dealer-management';
const HEARTBEAT = 'POST /device/v1/heartbeat';
const CONFIRM = 'POST /device/v1/commands/{id}';

let gateway, admin, fleet, bridge, door, yard;
beforeAll(async () => {
  gateway = await TestGateway.start({ RATE_LIMIT: '1000' });
  admin = await gateway.signIn('admin');
});
beforeEach(async () => {
  fleet = await TestFleet.create(gateway, admin);
  bridge = await fleet.add('bridge');
  door = await fleet.add('camera', { parent_id: bridge.id });
  yard = await fleet.add('camera', { parent_id: bridge.id });
});
afterAll(() => gateway.stop());

const up = ({ serial }, condition = {}) => ({ serial, online: true, ...condition });
const allUp = () => bridge.beat({ firmware: '4.1.6', devices: [up(door), up(yard)] });
const statuses = (...each) => Promise.all(each.map(async (device) => (await device.read()).status));
const history = async ({ id }) =>
  (await admin.call(`GET ${API}/device_events`, { query: { deviceId: id, sort: 'at' } })).results;
const eventTypes = async (device) => (await history(device)).map(({ type }) => type);

describe('a token', () => {
  it('goes to a device without a parent, and is stored only as a hash', async () => {
    expect([door.token, (await fleet.add('camera')).token]).toEqual([null, expect.any(String)]);
    const [row] = await gateway.db.select().from(devices).where(eq(devices.id, bridge.id));
    expect(JSON.stringify(row)).not.toContain(bridge.token);
  });

  it("opens the device API alone, which a dealer's token doesn't", async () => {
    expect((await bridge.client.send(`GET ${API}/devices`)).statusCode).toBe(401);
    expect((await admin.send(HEARTBEAT, { body: { sequence: 1 } })).statusCode).toBe(401);
    const { paths } = (await gateway.anonymous.send('GET /openapi.json')).json();
    expect(paths['/device/v1/heartbeat'].post.security).toEqual([{ deviceToken: [] }]);
  });

  it("can't report for another's devices, or touch their commands and snapshots", async () => {
    const other = await fleet.add('bridge');
    expect(await other.beat({ devices: [up(door), up(bridge)] })).toMatchObject({
      rejected: [door.serial, bridge.serial],
    });
    expect(await statuses(other, bridge, door)).toEqual(['online', 'waiting', 'waiting']);

    await allUp();
    await admin.call(`POST ${API}/devices/{id}/snapshot`, { params: { id: door.id } });
    const [{ id }] = (await allUp()).commands;
    expect((await other.beat()).commands).toEqual([]);
    const attempts = [
      other.client.send(CONFIRM, { params: { id }, body: { state: 'failed' } }),
      other.client.send('PUT /device/v1/snapshot', {
        body: { serial: door.serial, image: '/9j/' },
      }),
    ];
    expect((await Promise.all(attempts)).map((reply) => reply.statusCode)).toEqual([404, 404]);
    expect((await other.client.call('GET /device/v1/devices')).devices).toEqual([]);
  });

  it('stops working once it is replaced', async () => {
    const { token } = await admin.call(`POST ${API}/devices/{id}/token`, {
      params: { id: bridge.id },
    });
    await expect(bridge.beat()).rejects.toMatchObject({ status: 401 });
    const renewed = gateway.anonymous.with({ authorization: `Bearer ${token}` });
    expect(await renewed.call(HEARTBEAT, { body: { sequence: 1 } })).toMatchObject({
      accepted: true,
    });
  });

  it("has an allowance of its own, apart from its address's", async () => {
    const remaining = async ({ client }) =>
      (await client.send(HEARTBEAT, { body: { sequence: 1 } })).headers['x-ratelimit-remaining'];
    const other = await fleet.add('nvr');
    expect([await remaining(bridge), await remaining(bridge), await remaining(other)]).toEqual([
      '999',
      '998',
      '999',
    ]);
  });
});

describe('a heartbeat', () => {
  it('brings online what it names, and takes offline what it leaves out', async () => {
    await allUp();
    const lastHeard = gateway.now.toISOString();
    gateway.advance(MINUTE_MS);
    await bridge.beat({
      devices: [up({ serial: door.serial.toUpperCase() }, { video_loss: true })],
    });

    expect(await door.read()).toMatchObject({
      status: 'video_loss',
      last_seen_at: gateway.now.toISOString(),
    });
    expect(await yard.read()).toMatchObject({
      status: 'offline',
      last_seen_at: lastHeard,
      online_changed_at: gateway.now.toISOString(),
    });
    expect(await eventTypes(door)).toEqual(['online', 'video_lost']);
  });

  it('writes the bridge and only the cameras that changed', async () => {
    const rowVersions = () =>
      gateway.db
        .select({ xmin: sql`xmin::text` })
        .from(devices)
        .where(inArray(devices.id, [bridge.id, door.id, yard.id]))
        .orderBy(devices.serial);
    await allUp();
    const before = await rowVersions();
    await bridge.beat({ devices: [up(door), { ...up(yard), online: false }] });
    const after = await rowVersions();
    expect(after.map((row, index) => row.xmin !== before[index].xmin)).toEqual([true, false, true]);
  });

  it('changes nothing when it is repeated or late, whatever its clock says', async () => {
    await bridge.beat({ sequence: 7, sent_at: '1970-01-01T00:00:00Z', devices: [up(door)] });
    const before = await door.read();
    gateway.advance(MINUTE_MS);
    for (const sequence of [7, 6])
      expect(await bridge.beat({ sequence, sent_at: '2099-01-01T00:00:00Z' })).toMatchObject({
        accepted: false,
        sequence: 7,
      });
    expect(await door.read()).toEqual(before);
  });

  it("notes a recorder's last write and the loss of its disk", async () => {
    const nvr = await fleet.add('nvr');
    await nvr.beat({
      seconds_since_last_write: 1800,
      storage: { state: 'ready', capacity_gb: 4000 },
    });
    expect(await nvr.read()).toMatchObject({
      last_write_at: new Date(gateway.now - 30 * MINUTE_MS).toISOString(),
      storage: { condition: 'normal', filesystem: 'ext4', capacity_gb: 4000, failed_at: null },
    });
    await nvr.beat({ storage: { state: 'detached' } });
    expect((await nvr.read()).storage).toMatchObject({
      condition: 'noSDCard',
      failed_at: gateway.now.toISOString(),
    });
  });
});

describe('silence', () => {
  it('takes a bridge and its cameras offline after three missed heartbeats, once, on two replicas', async () => {
    await fleet.pass(4, allUp);
    const lastHeard = gateway.now.toISOString();
    await fleet.pass(3);
    expect(await statuses(bridge, door)).toEqual(['online', 'online']);

    gateway.advance(MINUTE_MS);
    const replica = await gateway.replica();
    await Promise.all([gateway, replica].map(runSweep));
    expect(await door.read()).toMatchObject({ status: 'offline', last_seen_at: lastHeard });
    expect(await history(door)).toMatchObject([
      { type: 'online' },
      { type: 'offline', at: lastHeard },
    ]);

    await allUp();
    expect(await eventTypes(bridge)).toEqual(['online', 'offline', 'online']);
  });

  it("doesn't count while the gateway itself is down", async () => {
    const dead = await fleet.add('bridge');
    await fleet.pass(4, () => Promise.all([allUp(), dead.beat()]));
    gateway.advance(20 * MINUTE_MS);
    await fleet.pass(1);
    expect(await statuses(bridge, door, dead)).toEqual(['online', 'online', 'online']);

    await fleet.pass(3, allUp);
    expect(await statuses(bridge, dead)).toEqual(['online', 'offline']);
    expect(await eventTypes(door)).toEqual(['online']);
  });
});

describe('an upgrade', () => {
  const upgrade = (...chosen) =>
    admin.call(`POST ${API}/upgrades`, { body: { device_ids: chosen.map(({ id }) => id) } });
  const server = async () =>
    (await admin.call(`GET ${API}/servers`, { query: { id: bridge.id } })).results[0];
  const confirm = (id, body) => bridge.client.call(CONFIRM, { params: { id }, body });

  it('is collected until it is confirmed, and makes the cameras inaccessible meanwhile', async () => {
    await fleet.changeCustomer({ access: 'health' });
    await allUp();
    expect(await server()).toMatchObject({
      state: 'available',
      latest_firmware: '4.2.1',
      cameras: 2,
    });
    const started = await Promise.all([upgrade(bridge), upgrade(bridge)]);
    expect(started.map((reply) => reply.started).sort()).toEqual([0, 1]);

    const { commands } = await allUp();
    expect(commands).toMatchObject([{ type: 'upgrade', payload: { version: '4.2.1' } }]);
    expect((await allUp()).commands).toEqual(commands);
    const [{ id }] = commands;
    for (const progress of [40, 20]) await confirm(id, { state: 'running', progress });
    expect(await server()).toMatchObject({ state: 'upgrading', upgrade: { progress: 40 } });
    expect(await statuses(bridge, door)).toEqual(['upgrading', 'inaccessible']);

    await confirm(id, { state: 'succeeded' });
    expect(await confirm(id, { state: 'failed' })).toEqual({ state: 'succeeded' });
    expect(await server()).toMatchObject({ state: 'up_to_date', firmware: '4.2.1' });
    expect(await eventTypes(bridge)).toEqual(['online', 'upgrade_started', 'upgraded']);
  });

  it('also succeeds by a heartbeat from the new firmware', async () => {
    await allUp();
    await upgrade(bridge);
    expect((await bridge.beat({ firmware: '4.2.1' })).commands).toEqual([]);
    expect((await server()).upgrade.state).toBe('succeeded');
  });

  it('fails after an hour without word, and can be tried again', async () => {
    await allUp();
    await upgrade(bridge);
    gateway.advance(57 * MINUTE_MS);
    await fleet.pass(4, allUp);
    expect(await server()).toMatchObject({ state: 'available', upgrade: { state: 'failed' } });
    expect(await upgrade(bridge)).toEqual({ started: 1 });
  });

  it('starts for none if one is too old, and never without consent', async () => {
    const old = await fleet.add('nvr');
    await Promise.all([allUp(), old.beat({ firmware: '2.10.0' })]);
    await expect(upgrade(bridge, old)).rejects.toThrow(
      'Please contact customer service for upgrade',
    );
    expect((await server()).state).toBe('available');

    await fleet.changeCustomer({ access: 'restricted', monitoringConsent: false });
    await expect(upgrade(bridge)).rejects.toMatchObject({ extra: { code: 'restricted_access' } });
    expect(await server()).toBeUndefined();
  });

  it.each([
    ['4.10.0', 'up_to_date'],
    ['v3.0.0-rc1', 'available'],
    ['nightly', 'unknown'],
  ])('reads firmware %s as %s', async (firmware, state) => {
    await bridge.beat({ firmware });
    expect((await server()).state).toBe(state);
  });
});

it("formats a card, and keeps the device's reason when that fails", async () => {
  const format = () => admin.call(`POST ${API}/devices/{id}/format`, { params: { id: door.id } });
  const report = (state) => bridge.beat({ devices: [up(door, { storage: { state } })] });
  const finish = async (body) => {
    await format();
    const [{ id }] = (await report('unformatted')).commands;
    expect((await door.read()).storage.condition).toBe('formatting');
    await bridge.client.call(CONFIRM, { params: { id }, body });
    return (await door.read()).storage;
  };

  await report('noSDCard');
  await expect(format()).rejects.toMatchObject({ extra: { code: 'no_storage' } });
  await report('unformatted');
  expect(await finish({ state: 'failed', error: 'Locked' })).toMatchObject({
    condition: 'unformatted',
    format: { state: 'failed', error: 'Locked' },
  });
  expect(await finish({ state: 'succeeded' })).toMatchObject({
    condition: 'normal',
    filesystem: 'ext4',
  });
});
