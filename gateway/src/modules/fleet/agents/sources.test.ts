import { openLogin } from '@portal/shared-contracts/camera-login';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { TestFleet, TestGateway } from '../../../testing';
import { TestAgent } from '../../../testing/test-agent';
import { cameraSources } from './tables';

const API = '/cf/v1/dealer-management';
const [DOOR, YARD] = ['192.0.2.10', '192.0.2.11'];
const onvif = (host) => `http://${host}/onvif/device_service`;
const UNIT = { manufacturer: 'Optivue', model: 'OV-220', serial: 'A100', mac: '02-11-00-00-00-01' };
const OTHER_MAC = '02:11:00:00:00:02';
const TWO_CHANNELS = [{ channel: 'v1' }, { channel: 'v2', name: 'Till' }];

let gateway, admin, fleet, agent;

beforeAll(async () => {
  gateway = await TestGateway.start();
  admin = await gateway.signIn('admin');
});
beforeEach(async () => {
  fleet = await TestFleet.create(gateway, admin);
  agent = await TestAgent.pair(gateway, admin, fleet.siteId);
});
afterAll(() => gateway.stop());

async function cameras() {
  const query = { customerId: fleet.customerId, kind: 'camera', sort: 'serial' };
  return (await admin.call(`GET ${API}/devices`, { query })).results;
}
const remove = (id, query = {}) =>
  admin.call(`DELETE ${API}/devices/{id}`, { params: { id }, query });
const addFromCommandLine = async (address) =>
  agent.client.call('POST /device/v1/sources', { body: await agent.seal(address) });

describe('discovery', () => {
  it('lists what was found, with the imported camera that it is, and forgets what has gone', async () => {
    const imported = await fleet.add('camera', { mac: UNIT.mac });
    await agent.sight({ address: onvif(DOOR), ...UNIT }, { address: onvif(YARD) });
    const before = (await agent.overview()).sources;
    expect(before).toMatchObject([
      { state: 'found', mac: '02:11:00:00:00:01', model: 'OV-220', match: { id: imported.id } },
      { state: 'found', match: null },
    ]);
    expect((await agent.assignment()).sources).toEqual([]);

    await agent.sight({ address: onvif(DOOR), ...UNIT });
    expect((await agent.overview()).sources).toEqual([before[0]]);
  });

  it('shows a camera once when it answers at a new address', async () => {
    await agent.connect(DOOR, UNIT);
    await agent.sight({ address: onvif(YARD) });
    await agent.report(DOOR, { address: onvif(YARD) });
    await agent.sight({ address: onvif(YARD), ...UNIT });
    expect((await agent.overview()).sources).toMatchObject([
      { address: onvif(YARD), state: 'connected', serial: 'A100' },
    ]);
  });
});

describe('a login', () => {
  it('reaches the agent, and nothing stored holds the password', async () => {
    await agent.giveLogin('rtsp://192.0.2.10/v?pwd=in-the-query', 'p@ss#1%:x');
    const [{ login }] = (await agent.assignment()).sources;
    expect(await openLogin(login, agent.privateKey)).toEqual({
      url: 'rtsp://192.0.2.10/v?pwd=in-the-query',
      username: 'admin',
      password: 'p@ss#1%:x',
    });
    const stored = JSON.stringify(await gateway.db.select().from(cameraSources));
    expect(stored).not.toMatch(/p@ss|in-the-query/);
  });

  it('is refused with a password in its address', async () => {
    const sources = [{ ...(await agent.seal(DOOR)), address: 'rtsp://admin:secret@192.0.2.10/' }];
    await expect(
      admin.call(`POST ${API}/devices/{id}/sources`, {
        params: { id: agent.id },
        body: { sources },
      }),
    ).rejects.toMatchObject({ extra: { fields: [{ field: 'sources.0.address' }] } });
  });

  it('adds no camera until it works, and an answer to the old one is ignored', async () => {
    const refused = await agent.connect(DOOR, { outcome: 'password_refused', channels: [] });
    expect(refused).toMatchObject({ state: 'password_refused', cameras: [] });
    await agent.giveLogin(DOOR, 'another');
    const late = await agent.report(DOOR, { outcome: 'password_refused', revision: 0 });
    expect(late.state).toBe('connecting');
    expect((await agent.report(DOOR, UNIT)).cameras).toHaveLength(1);
  });

  it('is withheld while the customer is restricted, and the cameras keep their state', async () => {
    await agent.connect(DOOR, UNIT);
    await agent.beat();
    await fleet.changeCustomer({ access: 'restricted' });
    expect(await agent.assignment()).toMatchObject({ access: 'restricted', sources: [] });
    await expect(agent.sight({ address: onvif(YARD) })).rejects.toMatchObject({ status: 403 });
    await expect(agent.overview()).rejects.toMatchObject({ status: 403 });
    await agent.beat();
    await fleet.changeCustomer({ access: 'health' });
    expect(await cameras()).toMatchObject([{ status: 'online' }]);
  });

  it('goes with the last camera that uses it, and with the agent', async () => {
    const recorder = await agent.connect(DOOR, { ...UNIT, channels: TWO_CHANNELS });
    await agent.connect(YARD);
    const forget = admin.call(`DELETE ${API}/sources/{id}`, { params: { id: recorder.id } });
    await expect(forget).rejects.toMatchObject({ extra: { code: 'source_in_use' } });
    for (const { id } of recorder.cameras) await remove(id);
    expect((await agent.assignment()).sources).toHaveLength(1);

    await remove(agent.id, { connected_devices: 1 });
    const left = await gateway.db.select().from(cameraSources);
    expect(left.filter(({ agentId }) => agentId === agent.id)).toEqual([]);
  });

  it('is collected within seconds while a dealer is at work, and otherwise each interval', async () => {
    expect((await agent.assignment()).poll_seconds).toBe(3);
    gateway.advance(11 * MINUTE_MS);
    expect((await agent.assignment()).poll_seconds).toBe(60);
    await agent.giveLogin(DOOR);
    expect((await agent.assignment()).poll_seconds).toBe(3);
  });
});

describe('enrolment', () => {
  it('adds a camera once, however often it is reported or ticked', async () => {
    await agent.connect(DOOR, UNIT);
    await agent.report(DOOR, UNIT);
    await agent.connect(DOOR, UNIT);
    expect(await cameras()).toMatchObject([
      { name: 'OV-220 192.0.2.10', serial: 'A100', third_party: true, parent: { id: agent.id } },
    ]);
  });

  it.each([
    ['MAC', { mac: UNIT.mac }],
    ['serial', { serial: 'a100' }],
  ])('takes over a camera that was imported with the same %s', async (_, fields) => {
    const siteId = await fleet.addSite('Wrong site');
    const imported = await fleet.add('camera', { name: 'Door', site_id: siteId, ...fields });
    await agent.connect(DOOR, UNIT);
    await agent.beat();
    expect(await cameras()).toMatchObject([
      { id: imported.id, name: 'Door', site: { id: fleet.siteId }, status: 'online' },
    ]);
  });

  it.each(['', '0000000000', 'SAME'])('keeps units with the serial "%s" apart', async (serial) => {
    await agent.connect(DOOR, { ...UNIT, serial });
    await agent.connect(YARD, { ...UNIT, serial, mac: OTHER_MAC });
    await agent.connect('192.0.2.12', { serial });
    await agent.connect('192.0.2.13', { serial });
    expect(new Set((await cameras()).map((camera) => camera.serial)).size).toBe(4);
  });

  it("doesn't give one unit the imported record of another with its serial", async () => {
    const imported = await fleet.add('camera', { serial: 'A100', mac: OTHER_MAC });
    await agent.sight({ address: onvif(YARD), mac: OTHER_MAC });
    await agent.connect(DOOR, UNIT);
    const yard = await agent.connect(YARD, { ...UNIT, mac: OTHER_MAC });
    expect(yard.cameras).toMatchObject([{ id: imported.id }]);
    expect(await cameras()).toHaveLength(2);
  });

  it('gives each channel a camera, and a corrected password brings no removed one back', async () => {
    await agent.connect(DOOR, { ...UNIT, channels: TWO_CHANNELS });
    const [first, second] = await cameras();
    expect([first, second]).toMatchObject([
      { serial: 'A100-CH1', mac: '02:11:00:00:00:01' },
      { serial: 'A100-CH2', mac: null, name: 'OV-220 192.0.2.10 · Till' },
    ]);
    await remove(second.id);
    await agent.report(DOOR, { outcome: 'password_refused' });
    await agent.connect(DOOR, { ...UNIT, channels: TWO_CHANNELS });
    expect(await cameras()).toHaveLength(1);
    await agent.connect(DOOR, { ...UNIT, channels: TWO_CHANNELS });
    expect(await cameras()).toHaveLength(2);
  });

  it('hands the same cameras to the agent that replaces a dead computer', async () => {
    const stream = 'rtsp://192.0.2.20/live';
    const connectAll = async (each) => {
      await each.connect(DOOR, { ...UNIT, channels: TWO_CHANNELS });
      await each.connect(stream, { channels: [{ channel: '' }] });
    };
    await connectAll(agent);
    const before = await cameras();
    const successor = await TestAgent.pair(gateway, admin, fleet.siteId);
    await connectAll(successor);
    expect(await cameras()).toMatchObject(
      before.map(({ id }) => ({ id, parent: { id: successor.id } })),
    );
    expect((await agent.assignment()).sources).toEqual([]);
  });

  it('adds a camera from the command line at once, and learns later who it is', async () => {
    await addFromCommandLine(DOOR);
    await agent.report(DOOR, { outcome: 'unreachable', channels: [] });
    const [early] = await cameras();
    await agent.report(DOOR, UNIT);
    expect(await cameras()).toMatchObject([{ id: early.id, serial: 'A100', model: 'OV-220' }]);
  });

  it('keeps the maker that the dealer typed before the camera said who it is', async () => {
    await addFromCommandLine(DOOR);
    await agent.report(DOOR, { outcome: 'unreachable', channels: [] });
    const [{ id, name }] = await cameras();
    const body = { name, version: 1, manufacturer: 'Kestrel' };
    await admin.call(`PUT ${API}/devices/{id}`, { params: { id }, body });
    await agent.report(DOOR, UNIT);
    expect(await cameras()).toMatchObject([{ manufacturer: 'Kestrel', third_party: false }]);
  });

  it('keeps the imported camera when one from the command line turns out to be it', async () => {
    const imported = await fleet.add('camera', { mac: UNIT.mac });
    await addFromCommandLine(DOOR);
    await agent.report(DOOR, { outcome: 'password_refused', channels: [] });
    await agent.report(DOOR, UNIT);
    expect(await cameras()).toMatchObject([{ id: imported.id, parent: { id: agent.id } }]);
  });
});
