import { DAY_MS, HOUR_MS } from '@portal/shared-contracts/rules';
import sharp from 'sharp';
import { demoUserId, OTHER_DEALER, TestFleet, TestGateway } from '../../testing';
import { visit } from '../../testing/browsing';
import { textOfPdf } from '../../testing/pdf';
import { queueMonthlyReports } from './reports/monthly';

const API = '/cf/v1/dealer-management';
const ORDER = `${API}/work_orders/{id}`;
const [TECH, MEI] = [demoUserId('tech'), demoUserId('mei')];

let gateway, admin, tech, fleet, email;
async function signIn() {
  [admin, tech] = [await gateway.signIn('admin'), await gateway.signIn('tech')];
}
beforeAll(async () => (gateway = await TestGateway.start()));
beforeEach(async () => {
  await signIn();
  fleet = await TestFleet.create(gateway, admin);
  await fleet.changeCustomer({ stage: 'complete', monitoringConsent: true });
  ({ email } = await customer());
});
afterAll(() => gateway.stop());

const customer = (client = admin) =>
  client.call(`GET ${API}/customers/{id}`, { params: { id: fleet.customerId } });
const create = (body = {}, client = admin) =>
  client.call(`POST ${API}/work_orders`, {
    body: { site_id: fleet.siteId, title: 'Aim the camera', ...body },
  });
const read = ({ id }, client = admin) => client.call(`GET ${ORDER}`, { params: { id } });
const edit = ({ id }, body, client = admin) =>
  client.call(`PUT ${ORDER}`, { params: { id }, body });
const cancel = ({ id }) => admin.call(`POST ${ORDER}/cancel`, { params: { id }, body: {} });
const record = ({ id }, body, client = tech) =>
  client.call(`POST ${ORDER}/entries`, { params: { id }, body });
const subjects = async (to) => (await gateway.mailTo(to)).map(({ subject }) => subject);
const sees = (client) =>
  customer(client).then(
    () => true,
    () => false,
  );
const inDays = (days) => new Date(gateway.now.getTime() + days * DAY_MS).toISOString().slice(0, 10);

const openPage = (path, fields) => visit(gateway, path, fields);
async function pageOf(name) {
  await openPage('/pages/customer', { email });
  const [{ text }] = (await gateway.mailTo(email)).filter(({ subject }) =>
    subject.startsWith('Your link'),
  );
  return `/pages/customer${name}?token=${/token=([\w-]+)/.exec(text)[1]}`;
}

describe('a work order', () => {
  it('lets its technician see the customer while it is unfinished, and no further than the dealer may', async () => {
    const camera = await fleet.add('camera');
    await camera.beat();
    expect(await sees(tech)).toBe(false);
    const [first, second] = [
      await create({ assignee_id: TECH, device_ids: [camera.id] }),
      await create({ assignee_id: TECH }),
    ];
    expect((await read(first, tech)).devices).toMatchObject([{ status: 'online' }]);
    await fleet.changeCustomer({ access: 'restricted' });
    expect((await read(first, tech)).devices).toMatchObject([{ status: null }]);

    await cancel(first);
    expect(await sees(tech)).toBe(true);
    await edit(second, { assignee_id: MEI });
    expect([await sees(tech), await sees(await gateway.signIn('mei'))]).toEqual([false, true]);
    expect((await customer()).technicians).toEqual([]);
  });

  it("can't be used by a technician to widen or prolong what anyone sees", async () => {
    const order = await create({ assignee_id: TECH });
    const refused = { status: 403, extra: { code: 'assignee_has_no_access' } };
    await expect(create({ assignee_id: TECH }, tech)).rejects.toMatchObject(refused);
    await expect(edit(order, { assignee_id: MEI }, tech)).rejects.toMatchObject(refused);
    await expect(create({ assignee_id: demoUserId('admin', OTHER_DEALER) })).rejects.toMatchObject({
      status: 404,
    });
  });

  it('is scheduled in the caller’s zone, marks clashes, and tells those concerned once', async () => {
    const day = inDays(20);
    const order = await create({
      title: 'Fix the dock',
      assignee_id: TECH,
      starts_at: `${day}T23:00`,
    });
    const other = await create({ assignee_id: TECH, starts_at: `${day}T22:00` });
    const board = () => admin.call(`GET ${API}/work_board`, { query: { day } });
    expect((await board()).visits).toMatchObject([
      { id: other.id, clashes: false },
      { id: order.id, state: 'scheduled', clashes: false },
    ]);
    await edit(other, { duration_minutes: 61 });
    expect((await board()).visits.map(({ clashes }) => clashes)).toEqual([true, true]);

    await edit(order, { starts_at: order.starts_at, priority: 'high' });
    await expect(edit(order, { title: 'Mine', version: order.version })).rejects.toMatchObject({
      extra: { code: 'edited_meanwhile' },
    });
    await Promise.all([cancel(order), cancel(order)]);
    expect((await subjects(email)).map((subject) => subject.slice(0, 13)).sort()).toEqual([
      'Your visit fr',
      'Your visit fr',
      'Your visit on',
    ]);
    expect(
      (await subjects('tech@harborlight.example'))
        .filter((subject) => subject.includes(order.number))
        .sort(),
    ).toEqual([
      `${order.number} is cancelled: Fix the dock`,
      `${order.number} is yours: Fix the dock`,
    ]);
    await expect(edit(order, { title: 'Again' })).rejects.toMatchObject({
      extra: { code: 'work_finished' },
    });
  });

  it('comes from alerts once, acknowledges them, and takes only those of its site', async () => {
    const [alert] = (await admin.call(`GET ${API}/alerts`, { query: { state: 'unread' } })).results;
    await expect(create({ alert_ids: [alert.id] })).rejects.toMatchObject({
      extra: { fields: [{ field: 'alert_ids' }] },
    });
    const body = { site_id: alert.site.id, alert_ids: [alert.id] };
    const both = await Promise.allSettled([create(body), create(body)]);
    expect(both.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);

    const { results } = await admin.call(`GET ${API}/work_orders`, {
      query: { alertId: alert.id },
    });
    expect(await read(results[0])).toMatchObject({
      devices: [{ id: alert.device.id }],
      alerts: [{ id: alert.id }],
    });
    expect(await admin.call(`GET ${API}/alerts/{id}`, { params: { id: alert.id } })).toMatchObject({
      acknowledged_at: expect.any(String),
    });
  });

  it('is in the search, the export, the activity log and the dashboard, and keeps its site from being deleted', async () => {
    const { id, number } = await create({ title: 'Trim the ébène hedge' });
    const found = await admin.call(`GET ${API}/search`, { query: { q: 'hedge ebene' } });
    expect(found.results).toMatchObject([{ kind: 'work_order', id }]);
    expect(
      (await admin.send(`GET ${API}/work_orders/export`, { query: { q: number } })).body,
    ).toContain(`${number},Trim the ébène hedge,Open`);
    const log = await admin.call(`GET ${API}/activity`, {
      query: { customerId: fleet.customerId },
    });
    expect(log.results[0]).toMatchObject({ action: 'work.created' });
    expect(JSON.stringify(await admin.call(`GET ${API}/dashboard`))).toContain('unplanned-work');
    await expect(
      admin.call(`DELETE ${API}/sites/{id}`, { params: { id: fleet.siteId } }),
    ).rejects.toMatchObject({ extra: { code: 'work_unfinished' } });
  });
});

describe('a visit', () => {
  it("is recorded once, and ends in a report that says what the devices reported and leaves out the team's notes", async () => {
    const [well, silent] = [await fleet.add('camera', { name: '大门' }), await fleet.add('camera')];
    await well.beat();
    const order = await create({ assignee_id: TECH, device_ids: [well.id, silent.id] });
    const entries = [
      { type: 'on_site' },
      { type: 'on_the_way' },
      { type: 'note', text: 'Owner is difficult' },
      { type: 'time', amount: 50 },
      { type: 'time', amount: 25 },
      { type: 'part', text: 'Bracket', amount: 2 },
      {
        type: 'signature',
        text: 'Zoë',
        strokes: [
          [
            [1, 1],
            [90, 40],
          ],
        ],
      },
    ].map((entry, index) => ({ ...entry, key: `k${index}` }));
    for (const entry of entries) await Promise.all([record(order, entry), record(order, entry)]);
    expect(
      (await tech.call(`GET ${API}/my_jobs`)).results.find(({ id }) => id === order.id),
    ).toMatchObject({ state: 'on_site' });

    const done = { type: 'done', text: 'Aimed it', key: 'last' };
    expect([await record(order, done), await record(order, done)]).toEqual(
      Array(2).fill({ is_late: false }),
    );
    expect(await read(order)).toMatchObject({ state: 'done', timeline: { length: 10 } });
    expect(await sees(tech)).toBe(false);

    const text = await textOfPdf(
      (await admin.send(`GET ${ORDER}/report`, { params: { id: order.id } })).rawPayload,
    );
    for (const part of [
      'Aimed it',
      '大门',
      '1 hr, 15 min',
      '2 × Bracket',
      'Signed by Zoë',
      '1 of them still reported a fault',
    ])
      expect(text).toContain(part);
    expect(text).not.toContain('difficult');
    expect(await gateway.mailTo(email)).toMatchObject([
      { text: expect.stringContaining(`[service-report-${order.number}.pdf]`) },
    ]);
  });

  it.each([
    ['cancelled', cancel, 'cancelled'],
    ['reassigned', (order) => edit(order, { assignee_id: MEI }), 'open'],
  ])('loses nothing when the job was %s meanwhile', async (_, change, state) => {
    const order = await create({ assignee_id: TECH });
    const at = gateway.now.toISOString();
    gateway.advance(HOUR_MS);
    await change(order);

    expect(await record(order, { type: 'note', text: 'Found it', at })).toEqual({ is_late: true });
    expect(await record(order, { type: 'done', at })).toEqual({ is_late: true });
    const kept = await read(order);
    expect([kept.state, kept.timeline.find(({ type }) => type === 'note')]).toMatchObject([
      state,
      { text: 'Found it', at, is_late: true },
    ]);
    await expect(read(order, tech)).rejects.toMatchObject({ status: 404 });
    await expect(
      record(order, { type: 'on_site' }, await gateway.signIn('noah')),
    ).rejects.toMatchObject({ status: 404 });
  });

  it('names what an entry lacks', async () => {
    await expect(record(await create(), { type: 'part', text: ' ' }, admin)).rejects.toMatchObject({
      extra: { fields: [{ field: 'text' }, { field: 'amount' }] },
    });
  });

  it('keeps a photo small, upright, without metadata, and private', async () => {
    const order = await create();
    const upload = (file) => {
      const payload = new FormData();
      payload.set('file', new Blob([file]), 'photo');
      return admin.call(`POST ${ORDER}/photos`, { params: { id: order.id } }, { payload });
    };
    const blank = sharp({ create: { width: 3200, height: 1600, channels: 3, background: 'teal' } });
    await upload(await blank.withMetadata({ orientation: 6 }).jpeg().toBuffer());
    await expect(upload('<svg/>')).rejects.toMatchObject({ extra: { code: 'wrong_type' } });

    const params = { id: (await read(order)).timeline.at(-1).id };
    const photo = (client) => client.send(`GET ${API}/work_photos/{id}`, { params });
    const { width, height, exif } = await sharp((await photo(admin)).rawPayload).metadata();
    expect([width, height, exif]).toEqual([800, 1600, undefined]);
    expect([(await photo(tech)).statusCode, (await photo(gateway.anonymous)).statusCode]).toEqual([
      404, 401,
    ]);
  });
});

describe('who looks after a customer', () => {
  const change = (body, customer_ids = [fleet.customerId]) =>
    admin.call(`POST ${API}/customer_technicians`, { body: { customer_ids, ...body } });

  it('is added and removed, but a technician keeps at least one customer', async () => {
    await change({ add_technician_ids: [TECH, MEI] });
    await change({ add_technician_ids: [TECH], remove_technician_ids: [MEI] });
    expect([await sees(tech), (await customer()).technicians]).toMatchObject([
      true,
      [{ id: TECH }],
    ]);

    const all = (await tech.call(`GET ${API}/customers`, { query: { limit: 200 } })).results.map(
      ({ id }) => id,
    );
    await expect(change({ remove_technician_ids: [TECH] }, all)).rejects.toMatchObject({
      extra: { code: 'customer_required' },
    });
    expect(await sees(tech)).toBe(true);
  });

  it('can be a technician for all customers, future ones included, who is still no admin', async () => {
    const body = {
      first_name: 'Al',
      last_name: 'Every',
      email: 'al@harborlight.example',
      all_customers: true,
    };
    const invited = await admin.call(`POST ${API}/technicians`, { body });
    const setAll = (enabled) =>
      admin.call(`PUT ${API}/technicians/{id}/all_customers`, {
        params: { id: demoUserId('priya') },
        body: { enabled },
      });
    const add = (name) =>
      admin.call(`POST ${API}/customers`, {
        body: { name, contact_name: name, email: `${name}@future.example` },
      });
    const priya = await gateway.signIn('priya');
    await setAll(true);

    const { id, technicians } = await add('first');
    expect(technicians.map((each) => each.id).sort()).toEqual(
      [invited.id, demoUserId('priya')].sort(),
    );
    await expect(priya.call(`GET ${API}/technicians`)).rejects.toMatchObject({ status: 403 });
    await expect(change({ remove_technician_ids: [invited.id] })).rejects.toMatchObject({
      extra: { code: 'all_customers' },
    });

    await setAll(false);
    await add('second');
    expect(
      (await priya.call(`GET ${API}/customers`, { query: { q: 'future.example' } })).results,
    ).toMatchObject([{ id }]);
  });
});

describe("the customer's side", () => {
  it("shows their system's health under the dealer's name, even where the dealer may not see it", async () => {
    await (await fleet.add('camera')).beat();
    await fleet.add('camera', { name: '<b>Dock</b>' });
    await fleet.changeCustomer({ access: 'restricted' });
    const health = await pageOf('/health');
    const { body } = await openPage(health.replace('/health', ''));
    expect(body).toMatch(/<header>\s*Harborlight Security/);
    expect(body).toContain('1 of 2 devices needs attention.');
    expect((await openPage(health)).body).toContain('&#60;b&#62;Dock');
  });

  it('makes one work order of a problem, however often it is posted, and keeps what was typed', async () => {
    const page = await pageOf('/problem');
    const problem = 'The till camera\r\nis aimed wrong';
    const refused = await openPage(page, { site_id: 'nowhere', problem });
    expect([refused.statusCode, refused.body]).toEqual([
      400,
      expect.stringContaining('is aimed wrong'),
    ]);

    const [{ headers }] = await Promise.all(
      [1, 2].map(() => openPage(page, { site_id: fleet.siteId, problem })),
    );
    expect((await openPage(headers.location)).body).toContain('The till camera is aimed wrong');
    const { results } = await admin.call(`GET ${API}/work_orders`, {
      query: { customerId: fleet.customerId },
    });
    expect(results).toMatchObject([{ from_customer: true, state: 'open', assignee: null }]);
    expect(await subjects('admin@harborlight.example')).toContainEqual(
      expect.stringContaining(`reported a problem (${results[0].number})`),
    );
  });

  it('mails each month’s report once, to chosen customers who allow monitoring', async () => {
    await (await fleet.add('camera')).beat();
    const choose = (enabled) =>
      admin.call(`POST ${API}/report_recipients`, {
        body: { customer_ids: [fleet.customerId], enabled },
      });
    const reportsAt = async (time) => {
      gateway.setTime(time);
      await Promise.all([
        queueMonthlyReports.run(gateway.services),
        queueMonthlyReports.run(gateway.services),
      ]);
      return (await subjects(email)).filter((subject) => subject.includes('health report'));
    };
    expect([await choose(true), await choose(true), (await customer()).monthly_report]).toEqual([
      { changed: 1 },
      { changed: 0 },
      true,
    ]);

    // It is still June for the admin who chose them.
    expect(await reportsAt('2026-07-01T03:00:00Z')).toEqual([]);
    expect(await reportsAt('2026-07-01T12:00:00Z')).toEqual([
      'Your system health report for June 2026',
    ]);
    const file = await openPage(`${await pageOf('/report-file')}&name=2026-06`);
    expect(await textOfPdf(file.rawPayload)).toMatch(
      /Harborlight Security.*System health report.*June 2026.*Main Street/s,
    );

    await fleet.changeCustomer({ access: 'restricted' });
    expect(await reportsAt('2026-08-02T12:00:00Z')).toHaveLength(1);
  });
});
