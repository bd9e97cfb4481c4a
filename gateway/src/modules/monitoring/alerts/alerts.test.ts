import { DAY_MS } from '@portal/shared-contracts/rules';
import { demoUserId, MAIN_DEALER, OTHER_DEALER, TestGateway } from '../../../testing';
import { REAL_TIMINGS, TestSite } from '../../../testing/test-site';
import { technicianCustomers } from '../../identity/profile/tables';

const API = '/cf/v1/dealer-management';

let gateway, admin;
beforeAll(async () => void (gateway = await TestGateway.start(REAL_TIMINGS)));
beforeEach(async () => void (admin = await gateway.signIn('admin')));
afterAll(() => gateway.stop());

const act = (action, body, client = admin) => client.call(`POST ${API}/alerts/${action}`, { body });
const unread = async () => (await admin.call(`GET ${API}/alerts/unread`)).count;
const timelineOf = async (id) =>
  (await admin.call(`GET ${API}/alerts/{id}`, { params: { id } })).timeline.reverse();

/** Two cameras have been down for five minutes, at a customer of these technicians. */
async function twoAlerts(...technicians) {
  const site = await TestSite.create(gateway);
  for (const username of technicians)
    await gateway.db.insert(technicianCustomers).values({
      dealerId: MAIN_DEALER.id,
      userId: demoUserId(username),
      customerId: site.fleet.customerId,
    });
  for (const camera of site.cameras) site.camerasDown.add(camera);
  await site.pass(5);
  return { site, ids: (await site.alerts()).map(({ id }) => id) };
}

it("mails admins and the customer's technicians as each prefers, escalates, and notes who was told", async () => {
  const prefer = async (username, body) =>
    (await gateway.signIn(username)).call(`PUT ${API}/alert_preferences`, {
      body: { on_opening: true, on_recovery: true, muted_types: [], ...body },
    });
  await prefer('aiko', { on_opening: false });
  await prefer('diego', { muted_types: ['ipc_offline'] });
  const { site, ids } = await twoAlerts('tech', 'aiko', 'diego');
  await act('acknowledge', { ids: [ids[1]] });

  await site.pass(14);
  expect(await site.mail()).toHaveLength(1);
  await site.pass(3);
  site.camerasDown.clear();
  await site.pass(10);

  const [opening, recovery] = ['2 new device health alerts', 'Resolved: 2 alerts'];
  expect(await site.mail()).toEqual([
    opening,
    expect.stringMatching(/^Still unacknowledged: Camera/),
    recovery,
  ]);
  expect(await site.mail('tech')).toEqual([opening, recovery]);
  expect(await site.mail('aiko')).toEqual([recovery]);
  for (const username of ['diego', 'noah', 'locked']) expect(await site.mail(username)).toEqual([]);
  expect((await timelineOf(ids[0])).map(({ type, names }) => [type, ...names])).toEqual([
    ['opened'],
    ['mailed_opening', 'Avery Morgan', 'Dana Brooks', 'Jordan Reyes'],
    ['mailed_escalation', 'Avery Morgan'],
    ['recovered'],
    ['resolved'],
    ['mailed_recovery', 'Avery Morgan', 'Dana Brooks', 'Aiko Tanaka', 'Jordan Reyes'],
  ]);
});

it('acknowledges in bulk, once, and the unread counts follow', async () => {
  const { ids } = await twoAlerts();
  const dashboard = () => admin.call(`GET ${API}/dashboard`);
  expect(await unread()).toBe(2);
  expect((await dashboard()).attention).toContainEqual(
    expect.objectContaining({ id: 'unread-alerts', count: 2 }),
  );

  expect([await act('acknowledge', { ids }), await act('acknowledge', { ids })]).toEqual([
    { changed: 2 },
    { changed: 0 },
  ]);
  expect([await unread(), (await dashboard()).unread]).toEqual([0, 0]);
  await act('notes', { ids, note: ' <b>Fuse</b> ' });
  expect((await timelineOf(ids[1])).slice(2)).toMatchObject([
    { type: 'acknowledged', author: 'Avery Morgan' },
    { type: 'note', note: '<b>Fuse</b>' },
  ]);
});

it('holds escalation back during a snooze, after which the alert is unread again', async () => {
  const { site, ids } = await twoAlerts();
  await act('snooze', { ids, minutes: 17 });
  await site.pass(16);
  expect([await unread(), (await site.alerts({ state: 'snoozed' })).length]).toEqual([0, 2]);
  expect(await site.mail()).toHaveLength(1);
  await site.pass(1);
  expect([await unread(), (await site.mail())[1]]).toEqual([2, 'Still unacknowledged: 2 alerts']);
});

it('assigns only to someone who can see the customer, and tells them', async () => {
  const { site, ids } = await twoAlerts('tech');
  const tech = await gateway.signIn('tech');
  const offered = await tech.call(`GET ${API}/alerts/assignees`, {
    query: { customerIds: [site.fleet.customerId] },
  });
  expect(offered.results.map(({ name }) => name)).toEqual([
    'Avery Morgan',
    'Dana Brooks',
    'Jordan Reyes',
  ]);
  for (const assignee_id of [demoUserId('noah'), demoUserId('admin', OTHER_DEALER)])
    await expect(act('assign', { ids, assignee_id })).rejects.toMatchObject({ status: 409 });

  await act('assign', { ids: [ids[0]], assignee_id: demoUserId('tech') });
  expect(
    (await tech.call(`GET ${API}/alerts`, { query: { assignee: 'me' } })).results,
  ).toMatchObject([{ id: ids[0], assignee: { name: 'Jordan Reyes' } }]);
  expect((await site.mail('tech')).at(-1)).toMatch(/^Assigned to you: Camera offline/);
  await act('assign', { ids, assignee_id: null });
  expect(await site.alerts({ assignee: 'nobody' })).toHaveLength(2);
});

it("answers 404, and changes nothing, when any alert isn't the caller's", async () => {
  const { site, ids } = await twoAlerts();
  for (const stranger of [
    await gateway.signIn('noah'),
    await gateway.signIn('admin', OTHER_DEALER.tpp),
  ]) {
    await expect(act('acknowledge', { ids }, stranger)).rejects.toMatchObject({ status: 404 });
    for (const [path, id] of [
      ['alerts/{id}', ids[0]],
      ['devices/{id}/uptime', site.hub.id],
      ['customers/{id}/health_report', site.fleet.customerId],
    ]) {
      const query = path.endsWith('report') ? { month: '2026-06' } : {};
      await expect(
        stranger.call(`GET ${API}/${path}`, { params: { id }, query }),
      ).rejects.toMatchObject({ status: 404 });
    }
  }
  await expect(act('acknowledge', { ids: [ids[0], site.hub.id] })).rejects.toMatchObject({
    status: 404,
  });
  expect(await unread()).toBe(2);
});

it('plans, changes and deletes a window, and names what is wrong with a bad one', async () => {
  const site = await TestSite.create(gateway, 0);
  const { siteId } = site.fleet;
  const body = {
    name: 'Nightly',
    site_id: siteId,
    repeat: 'daily',
    first_day: '2026-01-01',
    start_time: '01:00',
    duration_minutes: 30,
  };
  const plan = (changes) =>
    admin.call(`POST ${API}/maintenance_windows`, { body: { ...body, ...changes } });
  const planned = async () =>
    (await admin.call(`GET ${API}/maintenance_windows`, { query: { siteId } })).results;
  for (const [changes, field] of [
    [{ repeat: 'once' }, 'first_day'],
    [{ repeat: 'weekly' }, 'weekdays'],
    [{ duration_minutes: 721 }, 'duration_minutes'],
    [{ start_time: '25:00' }, 'start_time'],
  ])
    await expect(plan(changes)).rejects.toMatchObject({ extra: { fields: [{ field }] } });

  const params = await plan();
  await admin.call(`PUT ${API}/maintenance_windows/{id}`, {
    params,
    body: { ...body, repeat: 'weekly', weekdays: [5] },
  });
  expect(await planned()).toMatchObject([
    { next: { starts_at: '2026-06-19T05:00:00.000Z', active: false } },
  ]);
  const csv = await admin.send(`GET ${API}/maintenance_windows/export`, { query: { siteId } });
  expect(csv.body).toContain(`,${body.first_day},Friday\r\n`);
  await admin.call(`DELETE ${API}/maintenance_windows/{id}`, { params });
  expect(await planned()).toEqual([]);
});

it('counts overlapping outages once, and restricted time as neither up nor down', async () => {
  gateway.setTime('2026-07-10T15:00:00Z');
  const site = await TestSite.create(gateway, 1);
  admin = await gateway.signIn('admin');
  const [camera] = site.cameras;
  site.camerasDown.add(camera);
  await site.pass(7);
  await act('acknowledge', { ids: [(await site.alerts())[0].id] });
  await site.pass(3);
  site.isSilent = true;
  await site.pass(10);
  site.isSilent = false;
  site.camerasDown.clear();
  await site.pass(20);

  const report = (month) =>
    admin.call(`GET ${API}/customers/{id}/health_report`, {
      params: { id: site.fleet.customerId },
      query: { month },
    });
  await site.fleet.changeCustomer({ access: 'restricted' });
  await site.check();
  await expect(report('2026-07')).rejects.toMatchObject({ extra: { code: 'restricted_access' } });
  gateway.advance(2 * DAY_MS);
  await site.fleet.changeCustomer({ access: 'health' });
  await site.pass(0);
  admin = await gateway.signIn('admin');

  const { uptime, days } = await admin.call(`GET ${API}/devices/{id}/uptime`, {
    params: { id: camera.id },
  });
  expect([uptime, days.length]).toEqual([0.5, 30]);
  expect(days.filter((day) => day.uptime !== null)).toEqual([
    { day: '2026-07-10', uptime: 0.5, downtime_seconds: 1200 },
  ]);
  const figures = { devices: 2, uptime: 0.625, outages: 2, seconds_to_acknowledge: 120 };
  expect(await report('2026-07')).toMatchObject({
    ...figures,
    partial: true,
    sites: [{ name: 'Main Street', ...figures }],
    longest_outages: [
      { type: 'ipc_offline', seconds: 1200 },
      { type: 'box_offline', seconds: 600, seconds_to_acknowledge: null },
    ],
  });
  expect(await report('2026-06')).toMatchObject({ uptime: null, outages: 0, sites: [] });
  await expect(report('2026-08')).rejects.toMatchObject({
    extra: { fields: [{ field: 'month' }] },
  });
});
