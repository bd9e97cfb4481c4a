import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { TestGateway } from '../../../testing';
import { pngOf } from '../../../testing/logos';
import { TestAgent } from '../../../testing/test-agent';
import { REAL_TIMINGS, TestSite } from '../../../testing/test-site';

const API = '/cf/v1/dealer-management';
let gateway, admin, site, agent, params;

beforeAll(async () => {
  gateway = await TestGateway.start(REAL_TIMINGS);
});
beforeEach(async () => {
  site = await TestSite.create(gateway, 0);
  admin = await gateway.signIn('admin');
  agent = await TestAgent.pair(gateway, admin, site.fleet.siteId);
  params = { id: (await agent.connect('192.0.2.10', { serial: 'A100' })).cameras[0].id };
  await pass(6, { picture: 'clear' });
});
afterAll(() => gateway.stop());

async function pass(minutes, report) {
  for (let minute = 0; minute <= minutes; minute++) {
    if (minute > 0) gateway.advance(MINUTE_MS);
    await agent.beat(report);
    await site.pass(0);
  }
}
const read = () => admin.call(`GET ${API}/devices/{id}`, { params });
const faults = async () => (await admin.call(`GET ${API}/devices/{id}/faults`, { params })).results;
const history = async () =>
  (await admin.call(`GET ${API}/device_events`, { query: { deviceId: params.id } })).results;
const command = (type) => admin.call(`POST ${API}/devices/{id}/${type}`, { params });

it.each(['blocked', 'blurred', 'moved'])(
  'raises a %s picture, which is no downtime',
  async (picture) => {
    const type = `picture_${picture}`;
    const since = gateway.now.toISOString();
    await pass(1, { picture });
    expect(await read()).toMatchObject({ status: 'online', fault: type });
    expect(await faults()).toMatchObject([{ type, since, alert_id: null }]);

    await pass(4, { picture });
    const [alert] = await site.alerts();
    expect(await faults()).toMatchObject([{ type: alert.type, since, alert_id: alert.id }]);
    await pass(11, { picture: 'clear' });
    expect(await site.alerts()).toMatchObject([{ type, state: 'resolved' }]);
    expect(await admin.call(`GET ${API}/devices/{id}/uptime`, { params })).toMatchObject({
      uptime: 1,
    });
  },
);

it('ends a picture fault when the dealer accepts the view, with health access alone', async () => {
  await pass(5, { picture: 'moved' });
  await site.fleet.changeCustomer({ access: 'health' });
  await command('accept_view');
  const [{ id }] = (await agent.beat({ picture: 'moved' })).commands;
  await agent.client.call('POST /device/v1/commands/{id}', {
    params: { id },
    body: { state: 'succeeded' },
  });
  expect(await read()).toMatchObject({ fault: null, picture: { verdict: 'learning' } });
  expect(await faults()).toEqual([]);
});

it('ignores verdicts while the check is off', async () => {
  await pass(5, { picture: 'moved' });
  await admin.call(`PUT ${API}/devices/{id}/picture_check`, { params, body: { enabled: false } });
  await pass(11, { picture: 'moved' });
  expect((await agent.assignment()).sources[0].cameras).toMatchObject([{ picture_check: false }]);
  expect(await site.alerts()).toMatchObject([{ state: 'resolved' }]);
  await expect(command('accept_view')).rejects.toMatchObject({ status: 409 });
});

it("gives a refused password its own state, which doesn't end a video loss", async () => {
  await pass(5, { video_loss: true });
  await pass(11, { password_refused: true });
  expect(await read()).toMatchObject({ status: 'password_refused', online: true });
  expect(await site.alerts()).toMatchObject([
    { type: 'password_refused', state: 'unread' },
    { type: 'video_loss_started', state: 'unread' },
  ]);
});

it('keeps the last state of a camera that is not checked yet', async () => {
  await pass(6, { online: null });
  expect(await read()).toMatchObject({ status: 'online' });
  await pass(0, { online: false });
  await pass(0, { online: null });
  expect(await read()).toMatchObject({ status: 'offline' });
});

it('gives cameras their full time to report once the customer allows monitoring again', async () => {
  await site.fleet.changeCustomer({ access: 'restricted' });
  await site.pass(5);
  await pass(10);
  await site.fleet.changeCustomer({ access: 'health' });
  await site.check();
  await pass(6);
  expect(await site.alerts()).toEqual([]);
});

it('stores health, passes over a wobbling drift, and notes a new address', async () => {
  await pass(0, { health: { address: '192.0.2.10', codec: 'H.264', clock_drift_seconds: 90 } });
  await pass(0, { health: { address: '192.0.2.77', clock_drift_seconds: 92 } });
  expect((await read()).health).toEqual({
    address: '192.0.2.77',
    codec: 'H.264',
    clock_drift_seconds: 90,
  });
  expect((await history())[0]).toMatchObject({
    type: 'address_changed',
    detail: '192.0.2.10 → 192.0.2.77',
  });
});

it('offers only the commands that a device has named', async () => {
  await pass(0, { capabilities: ['snapshot', 'from-a-later-version'] });
  expect(await read()).toMatchObject({ capabilities: ['snapshot'], picture: null });
  await expect(command('restart')).rejects.toMatchObject({ extra: { code: 'not_capable' } });
  expect((await site.hub.read()).capabilities).toEqual([
    'upgrade',
    'format',
    'configure',
    'snapshot',
  ]);
});

it('takes a picture only under full access', async () => {
  const body = { serial: 'A100', image: pngOf(99).toString('base64') };
  await agent.client.call('PUT /device/v1/snapshot', { body });
  await site.fleet.changeCustomer({ access: 'health' });
  await expect(agent.client.call('PUT /device/v1/snapshot', { body })).rejects.toMatchObject({
    status: 403,
  });
  await expect(command('restart')).rejects.toMatchObject({ status: 403 });
});

it("shows a silent bridge as its camera's fault", async () => {
  await site.pass(6);
  const [alert] = await site.alerts();
  expect(await faults()).toMatchObject([
    { type: 'box_offline', device: { id: agent.id }, alert_id: alert.id },
  ]);
});

it("lists a site's devices under their bridges, and keeps its notes through an edit without them", async () => {
  const { siteId } = site.fleet;
  await site.fleet.add('camera', { name: 'Zebra', parent_id: site.hub.id });
  const listed = await admin.call(`GET ${API}/devices`, { query: { siteId, sort: 'bridge' } });
  expect(listed.results.map(({ name }) => name)).toEqual([
    'bridge 0001',
    'Zebra',
    'front-desk',
    '192.0.2.10',
  ]);

  const edit = { params: { id: siteId }, body: { name: 'Main Street', timezone: 'UTC' } };
  await admin.call(`PUT ${API}/sites/{id}`, {
    ...edit,
    body: { ...edit.body, notes: 'Key at the till' },
  });
  await admin.call(`PUT ${API}/sites/{id}`, edit);
  expect(await admin.call(`GET ${API}/sites/{id}`, edit)).toMatchObject({
    notes: 'Key at the till',
    access: 'full',
    primary_contact: { name: 'Test contact' },
  });
});
