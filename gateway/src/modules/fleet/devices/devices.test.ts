import { HOUR_MS } from '@portal/shared-contracts/rules';
import { eq } from 'drizzle-orm';
import {
  demoId,
  demoUserId,
  MAIN_DEALER,
  OTHER_DEALER,
  TestFleet,
  TestGateway,
} from '../../../testing';
import { technicianCustomers } from '../../identity/profile/tables';
import { licenses } from '../../licensing/licenses/tables';

const API = '/cf/v1/dealer-management';
const DEVICE = `${API}/devices/{id}`;
const AREA = {
  type: 'intrusion',
  points: [
    [0, 0],
    [0.5, 0],
    [0.5, 0.5],
  ],
  time_threshold: 2,
  sensitivity: 50,
  percentage: 30,
  objects: ['pedestrian'],
};
const IPV4 = { ipv4_address: '10.0.0.5', ipv4_subnet: '255.255.255.0', ipv4_gateway: '10.0.0.1' };
const IPV6 = { ipv6_address: '2001:db8::5', ipv6_prefix_length: 64, ipv6_gateway: 'fe80::1' };

let gateway, admin, fleet, bridge, camera, params;
beforeAll(async () => {
  gateway = await TestGateway.start();
  admin = await gateway.signIn('admin');
});
beforeEach(async () => {
  fleet = await TestFleet.create(gateway, admin);
  bridge = await fleet.add('bridge');
  camera = await fleet.add('camera', {
    name: 'Door',
    parent_id: bridge.id,
    mac: 'aa-bb-cc-11-22-33',
  });
  params = { id: camera.id };
  await beat();
});
afterAll(() => gateway.stop());

const beat = () =>
  bridge.beat({ devices: [{ serial: camera.serial, online: true, storage: { state: 'normal' } }] });
const edit = (body, client = admin) =>
  client.call(`PUT ${DEVICE}`, { params, body: { version: 1, ...body } });
const list = async (query) =>
  (await admin.call(`GET ${API}/devices`, { query: { customerId: fleet.customerId, ...query } }))
    .results;
const events = async () =>
  (await admin.call(`GET ${API}/device_events`, { query: { deviceId: camera.id } })).results.map(
    ({ type }) => type,
  );
const blaming = (field) => ({ extra: { fields: [{ field }] } });

describe('adding', () => {
  it('takes all five kinds, and finds them by kind, state and any spelling of a MAC', async () => {
    for (const kind of ['nvr', 'encoder']) await fleet.add(kind);
    await fleet.add('iot', { mac: null });
    expect(await list({ online: 'false', sort: 'kind' })).toMatchObject([
      { kind: 'encoder' },
      { kind: 'iot' },
      { kind: 'nvr' },
    ]);
    expect(await list({ kinds: ['bridge', 'nvr'] })).toHaveLength(2);
    expect(await list({ q: 'aabb.cc11.2233' })).toMatchObject([
      { mac: 'AA:BB:CC:11:22:33', parent: { id: bridge.id } },
    ]);
  });

  it('refuses a duplicate, a malformed MAC and a place that is not right, naming the field', async () => {
    const stranger = await TestFleet.create(gateway, admin);
    for (const [kind, fields, field] of [
      ['camera', { serial: camera.serial.toUpperCase() }, 'serial'],
      ['camera', { mac: 'AABBCC112233' }, 'mac'],
      ['camera', { mac: 'AABBCC11223' }, 'mac'],
      ['camera', { site_id: stranger.siteId }, 'site_id'],
      ['camera', { parent_id: camera.id }, 'parent_id'],
      ['camera', { parent_id: (await stranger.add('bridge')).id }, 'parent_id'],
      ['nvr', { parent_id: bridge.id }, 'parent_id'],
    ])
      await expect(fleet.add(kind, fields)).rejects.toMatchObject(blaming(field));
  });
});

describe('editing', () => {
  it('tells the second of two people, and overwrites nothing', async () => {
    await gateway.db.insert(technicianCustomers).values({
      dealerId: MAIN_DEALER.id,
      userId: demoUserId('tech'),
      customerId: fleet.customerId,
    });
    const other = await (await gateway.replica()).signIn('tech');
    const names = ['Lobby', 'Hall'];
    const results = await Promise.allSettled([
      edit({ name: names[0] }),
      edit({ name: names[1] }, other),
    ]);

    const winner = results.findIndex(({ status }) => status === 'fulfilled');
    expect(results[1 - winner].reason).toMatchObject({
      status: 409,
      message: expect.stringMatching(/^\w+ \w+ changed this device while you were editing/),
    });
    expect(await camera.read()).toMatchObject({ name: names[winner], version: 2 });
  });

  it('says so when the newer edit is your own', async () => {
    await edit({ name: 'Lobby', version: 1 });
    await expect(edit({ name: 'Hall', version: 1 })).rejects.toThrow(/^You saved another change/);
  });

  it('is not disturbed by heartbeats, and sends the device only its latest settings', async () => {
    await beat();
    await edit({ ...IPV4, ...IPV6 });
    await edit({ version: 2, orientation: 'mirror' });
    const settings = { ...IPV4, ...IPV6, orientation: 'mirror', detection_areas: [] };
    expect((await camera.read()).settings).toEqual(settings);
    expect((await beat()).commands).toMatchObject([
      { type: 'configure', serial: camera.serial, payload: settings },
    ]);
  });

  it('takes four areas of each type and refuses a fifth', async () => {
    const four = Array(4).fill(AREA);
    await expect(edit({ detection_areas: [...four, AREA] })).rejects.toMatchObject(
      blaming('detection_areas'),
    );
    await edit({ detection_areas: [...four, { ...AREA, type: 'loitering' }] });
    expect((await camera.read()).settings.detection_areas).toHaveLength(5);
  });

  it('refuses malformed addresses and areas, naming the field', async () => {
    for (const [field, value] of [
      ['ipv4_address', '10.0.0.256'],
      ['ipv4_address', '10.0.0'],
      ['ipv4_address', '010.0.0.5'],
      ['ipv4_subnet', '255.0.255.0'],
      ['ipv4_subnet', ''],
      ['ipv4_gateway', '10.0.1.1'],
      ['ipv6_address', '2001::db8::5'],
      ['ipv6_address', '10.0.0.5'],
      ['ipv6_gateway', 'fe80::g'],
      ['ipv6_prefix_length', 129],
      ['ipv6_prefix_length', 0],
      ['ipv6_prefix_length', 6.4],
    ])
      await expect(edit({ ...IPV4, ...IPV6, [field]: value })).rejects.toMatchObject(
        blaming(field),
      );
    for (const points of [
      [
        [0, 0],
        [0.5, 0.5],
        [1, 1],
      ],
      [
        [0, 0],
        [1, 1],
        [1, 0],
        [0, 0.5],
      ],
    ])
      await expect(edit({ detection_areas: [{ ...AREA, points }] })).rejects.toMatchObject(
        blaming('detection_areas.0.points'),
      );
    expect((await camera.read()).version).toBe(1);
  });
});

describe('moving, replacing and removing', () => {
  const move = (device, body) =>
    admin.call(`POST ${DEVICE}/move`, { params: { id: device.id }, body: { version: 1, ...body } });
  const replace = (device, body) =>
    admin.call(`POST ${DEVICE}/replace`, {
      params: { id: device.id },
      body: { version: 1, serial: 'NEW-1', mac: '02:00:00:00:99:99', ...body },
    });

  it('moves a bridge with its cameras, and gives a camera that leaves it a token', async () => {
    const siteId = await fleet.addSite('Depot');
    await move(bridge, { site_id: siteId });
    expect(await camera.read()).toMatchObject({ site: { name: 'Depot' }, status: 'online' });

    expect((await move(camera, { site_id: fleet.siteId })).token).toEqual(expect.any(String));
    expect((await beat()).rejected).toEqual([camera.serial]);
    expect(await camera.read()).toMatchObject({ parent: null, status: 'offline' });
  });

  it('gives a new unit the name, settings and history of the old', async () => {
    await edit(IPV4);
    await replace(camera, { version: 2 });
    expect(await camera.read()).toMatchObject({
      name: 'Door',
      serial: 'NEW-1',
      status: 'waiting',
      settings: IPV4,
    });
    expect(await events()).toEqual(['replaced', 'offline', 'online']);
    expect((await beat()).commands).toMatchObject([{ serial: 'NEW-1', payload: IPV4 }]);
  });

  it("ends a replaced bridge's token", async () => {
    await replace(bridge);
    await expect(beat()).rejects.toMatchObject({ status: 401 });
    expect((await camera.read()).status).toBe('offline');
  });

  it("keeps a third-party unit from a license that it can't take", async () => {
    const [held] = await gateway.db
      .select()
      .from(licenses)
      .where(eq(licenses.productId, demoId('CORE-5Y')))
      .orderBy(licenses.deviceId)
      .limit(1);
    await gateway.db.update(licenses).set({ deviceId: camera.id }).where(eq(licenses.id, held.id));
    await expect(replace(camera, { manufacturer: 'Optivue' })).rejects.toMatchObject(
      blaming('manufacturer'),
    );
  });

  it('removes a bridge only together with its cameras, and frees their serials', async () => {
    const remove = (query) => admin.call(`DELETE ${DEVICE}`, { params: { id: bridge.id }, query });
    await expect(remove({})).rejects.toMatchObject({ extra: { code: 'devices_connected' } });
    await remove({ connected_devices: 1 });

    expect(await list()).toEqual([]);
    await expect(camera.read()).rejects.toMatchObject({ status: 404 });
    await expect(beat()).rejects.toMatchObject({ status: 401 });
    await fleet.add('camera', { serial: camera.serial, mac: 'AABBCC112233' });
  });
});

describe('access', () => {
  async function refusalsFor(client) {
    const replies = [];
    for (const [id, body, target = params] of [
      [
        `POST ${API}/customers/{id}/devices`,
        { kind: 'iot', name: 'x', serial: 'x', site_id: fleet.siteId },
        { id: fleet.customerId },
      ],
      [`PUT ${DEVICE}`, { version: 1, name: 'x' }],
      [`POST ${DEVICE}/move`, { version: 1, site_id: fleet.siteId }],
      [`POST ${DEVICE}/replace`, { version: 1, serial: 'x' }],
      [`POST ${DEVICE}/token`],
      [`POST ${DEVICE}/format`],
      [`POST ${DEVICE}/snapshot`],
      [`GET ${DEVICE}/snapshot`],
      [`DELETE ${DEVICE}`],
    ])
      replies.push((await client.send(id, { params: target, body })).json().extra?.code);
    return [...new Set(replies)];
  }

  it('lets health monitoring watch, and change nothing', async () => {
    await fleet.changeCustomer({ access: 'health' });
    expect((await camera.read()).status).toBe('online');
    expect(await refusalsFor(admin)).toEqual(['full_access_needed']);
  });

  it('refuses writes once timed access has ended', async () => {
    await fleet.changeCustomer({ accessExpiresAt: new Date(gateway.now.getTime() + HOUR_MS) });
    gateway.advance(HOUR_MS);
    expect(await refusalsFor(admin)).toEqual(['access_expired']);
  });

  it('drops waiting commands when the customer is left with no access', async () => {
    await edit(IPV4);
    await fleet.changeCustomer({ stage: 'complete', monitoringConsent: false });
    expect((await beat()).commands).toHaveLength(1);

    await admin.call(`DELETE ${API}/customers/{id}/access`, { params: { id: fleet.customerId } });
    expect((await beat()).commands).toEqual([]);
  });

  it('shows no health of a restricted customer, by any way of asking', async () => {
    await fleet.changeCustomer({ access: 'restricted', monitoringConsent: false });
    expect(await camera.read()).toMatchObject({
      name: 'Door',
      online: null,
      status: null,
      last_seen_at: null,
      firmware: null,
      storage: null,
    });
    expect([
      await list({ online: 'true' }),
      await list({ online: 'false' }),
      await events(),
    ]).toEqual([[], [], []]);
    const csv = await admin.send(`GET ${API}/devices/export`, {
      query: { customerId: fleet.customerId },
    });
    expect(csv.body).toMatch(/Door,.*,,,\r\n/);
    expect(await refusalsFor(admin)).toEqual(['restricted_access']);
  });

  it('answers 404 to another dealer and to an unassigned technician', async () => {
    for (const client of [
      await gateway.signIn('tech'),
      await gateway.signIn('admin', OTHER_DEALER.tpp),
    ]) {
      expect((await client.send(`GET ${DEVICE}`, { params })).statusCode).toBe(404);
      expect(
        (await client.send(`POST ${API}/upgrades`, { body: { device_ids: [bridge.id] } }))
          .statusCode,
      ).toBe(404);
      expect(await refusalsFor(client)).toEqual(['not_found']);
    }
  });
});

it('lists servers ten a page by site name, and offers what the operator publishes', async () => {
  const servers = (query) => admin.call(`GET ${API}/servers`, { query });
  const { results } = await servers({});
  const siteNames = results.map(({ site }) => site.name);
  expect(siteNames).toHaveLength(10);
  expect(siteNames).toEqual([...siteNames].sort());

  await bridge.beat({ firmware: '4.2.1' });
  await gateway.operator.call('PUT /platform/v1/firmware', {
    body: {
      kind: 'bridge',
      version: '5.0.0',
      oldest_upgradable: '4.0.0',
      url: 'https://firmware.example/5.img',
      sha256: 'a'.repeat(64),
    },
  });
  expect((await servers({ siteId: fleet.siteId, state: 'available' })).results).toMatchObject([
    { id: bridge.id, latest_firmware: '5.0.0' },
  ]);
});
