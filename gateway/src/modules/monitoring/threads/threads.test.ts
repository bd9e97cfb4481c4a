import { HOUR_MS, MINUTE_MS } from '@portal/shared-contracts/rules';
import { sql } from 'drizzle-orm';
import { demoUserId, MAIN_DEALER, OTHER_DEALER, TestFleet, TestGateway } from '../../../testing';
import { REAL_TIMINGS, TestSite } from '../../../testing/test-site';
import { sites } from '../../customers/tables';
import { technicianCustomers } from '../../identity/profile/tables';
import { alertRules } from '../rules/tables';
import { advanceThread } from './advance';
import { alertThreads } from './tables';

const API = '/cf/v1/dealer-management';
const ADDRESS = '12 Pier Road';
const TICKETS = 'tickets@desk.example';

let gateway, admin, site, channelId;
beforeAll(async () => {
  gateway = await TestGateway.start(REAL_TIMINGS);
  admin = await gateway.signIn('admin');
  ({ id: channelId } = await admin.call(`POST ${API}/channels`, {
    body: { name: 'Desk', kind: 'mail', destination: TICKETS },
  }));
});
beforeEach(async () => {
  gateway.advance(HOUR_MS);
  await gateway.db.delete(alertRules);
  site = await TestSite.create(gateway, 4);
  admin = await gateway.signIn('admin');
  await gateway.db.update(sites).set({ address: ADDRESS });
});
afterAll(() => gateway.stop());

const addRule = (fields) =>
  admin.call(`POST ${API}/alert_rules`, { body: { name: 'Rule', ...fields } });
const act = (action, body) => admin.call(`POST ${API}/alerts/${action}`, { body });
const assign = (username, customerId = site.fleet.customerId) =>
  gateway.db
    .insert(technicianCustomers)
    .values({ dealerId: MAIN_DEALER.id, userId: demoUserId(username), customerId });
const deskSteps = () => [{ after_minutes: 0, channel_ids: [channelId] }];
const deskMail = async () =>
  (await gateway.mailTo(TICKETS))
    .map(({ subject }) => subject.replace(/ at Test .*/, ''))
    .reverse();

async function pass(minutes, eachMinute) {
  await site.pass(0);
  for (let minute = 0; minute < minutes; minute++) {
    await eachMinute?.();
    gateway.advance(MINUTE_MS);
    await site.pass(0);
    await gateway.services.jobs.drain(gateway.services, advanceThread.name);
  }
}

async function addRota(...usernames) {
  const { id } = await admin.call(`POST ${API}/rotas`, {
    body: {
      name: 'Nights',
      timezone: 'UTC',
      first_day: gateway.now.toISOString().slice(0, 10),
      handover_time: '00:00',
      user_ids: usernames.map((name) => demoUserId(name)),
    },
  });
  return id;
}

it('wakes whoever is on duty, then the admins, repeats, and stops everywhere when acknowledged', async () => {
  await assign('aiko');
  const rotaId = await addRota('aiko', 'mei');
  await addRule({
    severities: ['critical'],
    steps: [
      { after_minutes: 0, rota_ids: [rotaId], methods: ['sms'], channel_ids: [channelId] },
      { after_minutes: 3, groups: ['admins'] },
    ],
    repeat_minutes: 5,
  });
  const what = 'Bridge offline: bridge 0001';
  site.isSilent = true;
  await pass(7);
  expect([await site.mail('aiko'), await site.mail()]).toEqual([[`Critical: ${what}`], []]);
  await pass(6);
  expect(await site.mail()).toEqual([`Still unacknowledged: ${what}`]);

  const [{ id }] = await site.alerts();
  await act('acknowledge', { ids: [id] });
  await pass(9);
  site.isSilent = false;
  await pass(11);
  const story = ['Critical', 'Still unacknowledged', 'Acknowledged', 'Resolved'];
  expect(await site.mail('aiko')).toEqual(story.map((news) => `${news}: ${what}`));
  expect(await deskMail()).toEqual(story.map((news) => `${news}: ${what}`));
  expect(await site.mail('mei')).toEqual([]);
  for (const { text } of await gateway.mailTo(TICKETS))
    for (const part of [ADDRESS, `/alerts/${id}`]) expect(text).toContain(part);

  const { deliveries } = await admin.call(`GET ${API}/alerts/{id}`, { params: { id } });
  const toAiko = deliveries.filter(({ recipient }) => recipient === 'Aiko Tanaka');
  expect(toAiko).toContainEqual(expect.objectContaining({ kind: 'mail', state: 'delivered' }));
  expect(toAiko).toContainEqual(expect.objectContaining({ kind: 'sms', state: 'failed' }));
  expect(await gateway.db.$count(alertThreads)).toBe(0);
  await expect(
    admin.call(`DELETE ${API}/rotas/{id}`, { params: { id: rotaId } }),
  ).rejects.toMatchObject({ extra: { code: 'rota_in_use' } });
});

it('sends one message for like alerts at a site and for two rules, and holds steps during a snooze', async () => {
  await addRule({ steps: [...deskSteps(), { after_minutes: 2, groups: ['admins'] }] });
  await addRule({ types: ['ipc_offline'], steps: deskSteps() });
  for (const camera of site.cameras.slice(0, 3)) site.camerasDown.add(camera);
  await pass(5);
  expect(await deskMail()).toEqual(['Critical: Camera offline: 3 devices']);

  const ids = (await site.alerts()).map(({ id }) => id);
  await act('snooze', { ids, minutes: 60 });
  await pass(3);
  expect(await site.mail()).toEqual([]);
  await act('snooze', { ids: [ids[0]], minutes: 0 });
  expect(await site.mail()).toEqual(['Still unacknowledged: Camera offline: 3 devices']);

  await site.fleet.changeCustomer({ access: 'restricted' });
  await pass(1);
  expect([(await deskMail()).slice(1), (await site.mail()).slice(1)]).toEqual([
    ['An alert was closed'],
    [],
  ]);
});

it("tells the admins when the person on duty can't see the customer, as the preview says", async () => {
  const rotaId = await addRota('noah');
  await addRule({ steps: [{ after_minutes: 0, rota_ids: [rotaId] }] });
  site.camerasDown.add(site.cameras[0]);
  await pass(5);
  expect([await site.mail('noah'), await site.mail()]).toEqual([
    [],
    ['Major: Camera offline: camera 0002'],
  ]);

  await assign('diego');
  await admin.call(`POST ${API}/rotas/{id}/swaps`, {
    params: { id: rotaId },
    body: {
      user_id: demoUserId('diego'),
      first_day: '2026-08-01',
      start_time: '00:00',
      last_day: '2026-08-02',
      end_time: '00:00',
    },
  });
  const [{ id: alertId }] = await site.alerts();
  const told = async (day) =>
    (
      await admin.call(`GET ${API}/alert_rules/preview`, {
        query: { alertId, day, opening_time: '02:00' },
      })
    ).rules[0].steps[0].people.map(({ name, note }) => `${name} ${note}`);
  expect(await told('2026-07-31')).toEqual(['Noah Fischer no_access', 'Avery Morgan fallback']);
  expect(await told('2026-08-01')).toEqual(['Diego Alvarez on_duty']);
});

it('keeps what woke nobody for the morning, and follows the priority', async () => {
  await addRule({ severities: ['critical'], steps: deskSteps() });
  site.camerasDown.add(site.cameras[0]);
  await pass(6);
  const [{ id, severity }] = await site.alerts();
  expect([severity, await site.mail(), await deskMail()]).toEqual(['major', [], []]);

  const params = { id: site.fleet.customerId };
  const customer = await admin.call(`GET ${API}/customers/{id}`, { params });
  await admin.call(`PUT ${API}/customers/{id}`, {
    params,
    body: { ...customer, priority: 'high' },
  });
  expect(await site.alerts()).toMatchObject([{ severity: 'critical' }]);

  gateway.setTime('2026-06-16T14:59:00Z');
  expect(await site.mail()).toEqual([]);
  for (const moment of ['2026-06-16T15:00:00Z', '2026-06-17T15:00:00Z']) {
    gateway.setTime(moment);
    expect(await site.mail()).toEqual(['Digest: 1 alert woke nobody']);
  }
  const [{ text }] = await gateway.mailTo('admin@harborlight.example');
  for (const part of [ADDRESS, `/alerts/${id}`]) expect(text).toContain(part);
});

it('makes one incident and one thread of sites that fail over several checks', async () => {
  const bridges = [];
  for (let number = 0; number < 8; number++) {
    const fleet = await TestFleet.create(gateway, admin);
    bridges.push({ ...(await fleet.add('bridge')), customerId: fleet.customerId });
  }
  await assign('tech', bridges[7].customerId);
  const beat = (alive) => () => Promise.all(alive.map((bridge) => bridge.beat()));
  await pass(1, beat(bridges));
  await pass(1, beat(bridges.slice(5)));
  await pass(1, beat(bridges.slice(7)));
  await pass(9);
  expect(await site.mail()).toEqual(['Critical: Outage at 5 sites', 'Update: Outage at 8 sites']);
  expect(await site.mail('tech')).toEqual(['Critical: Bridge offline: bridge 0001']);

  site.camerasDown.add(site.cameras[0]);
  await pass(10);
  const list = async (client) =>
    (
      await client.call(`GET ${API}/alerts`, {
        query: { state: 'open', sort: '-severity', incidents: 'collapsed' },
      })
    ).results;
  const [{ incident }, ...others] = await list(admin);
  expect([incident, others]).toMatchObject([
    { sites: 8, unacknowledged: 8 },
    [{ severity: 'major', incident: null }],
  ]);
  expect(await list(await gateway.signIn('tech'))).toMatchObject([{ incident: { sites: 1 } }]);

  const acknowledge = (client) =>
    client.call(`POST ${API}/alert_incidents/{id}/acknowledge`, { params: { id: incident.id } });
  await expect(acknowledge(await gateway.signIn('admin', OTHER_DEALER.tpp))).rejects.toMatchObject({
    status: 404,
  });
  expect([await acknowledge(admin), await acknowledge(admin)]).toEqual([
    { changed: 8 },
    { changed: 0 },
  ]);
  await pass(12, beat(bridges));
  expect((await site.mail()).filter((subject) => subject.includes('Outage')).slice(2)).toEqual([
    'Still unacknowledged: Outage at 8 sites',
    'Resolved: Outage at 8 sites',
  ]);
});

it('tells of a storm at once, and counts the sites that join it by the hundred', async () => {
  const addSilentSites = (wave) =>
    gateway.db.execute(sql`
      with added as (
        insert into sites (dealer_id, customer_id, name, timezone, created_at)
        select ${MAIN_DEALER.id}, ${site.fleet.customerId}, ${wave}::text || number, 'UTC', ${gateway.now.toISOString()}
        from generate_series(1, 100) number returning *)
      insert into devices (dealer_id, customer_id, site_id, kind, name, serial, online, last_seen_at, created_at)
      select dealer_id, customer_id, id, 'bridge', name, name, true, created_at, created_at from added`);
  await addSilentSites('North ');
  await pass(1);
  await addSilentSites('South ');
  await pass(4);
  expect(await site.mail()).toEqual(['Critical: Outage at 100 sites']);

  await pass(7);
  expect(await site.mail()).toEqual([
    'Critical: Outage at 100 sites',
    'Update: Outage at 200 sites',
  ]);
  await gateway.db.execute(sql`
    update devices set removed_at = ${gateway.now.toISOString()} where name ~ '^(North|South) [0-9]+$'`);
  await pass(1);
});

it('lists a site that nobody has taken up before a worse one in hand, unless that is critical', async () => {
  const lesser = await TestFleet.create(gateway, admin);
  await lesser.changeCustomer({ priority: 'low' });
  const hub = await lesser.add('bridge');
  const camera = await lesser.add('camera', { parent_id: hub.id });
  const report = (online) => () => hub.beat({ devices: [{ serial: camera.serial, online }] });
  await report(true)();
  site.camerasDown.add(site.cameras[0]);
  await pass(6, report(false));
  const order = async () =>
    (
      await admin.call(`GET ${API}/alerts`, { query: { state: 'open', sort: '-severity' } })
    ).results.map(({ severity }) => severity);
  expect(await order()).toEqual(['major', 'minor']);

  await act('acknowledge', { ids: (await site.alerts()).map(({ id }) => id) });
  expect(await order()).toEqual(['minor', 'major']);
  site.isSilent = true;
  await pass(6, report(false));
  await act('acknowledge', { ids: (await site.alerts()).map(({ id }) => id) });
  expect(await order()).toEqual(['critical', 'major', 'minor']);
});

it('refuses a step that tells nobody, and keeps a channel that a rule names', async () => {
  await expect(addRule({ steps: [...deskSteps(), { after_minutes: 5 }] })).rejects.toMatchObject({
    message: expect.stringMatching(/^Step 2 tells nobody/),
  });
  await addRule({ steps: deskSteps() });
  await expect(
    admin.call(`DELETE ${API}/channels/{id}`, { params: { id: channelId } }),
  ).rejects.toMatchObject({ extra: { code: 'channel_in_use' } });
});
