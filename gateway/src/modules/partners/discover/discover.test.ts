import { eq } from 'drizzle-orm';
import { OTHER_DEALER, TestGateway } from '../../../testing';
import { LicenseShop } from '../../../testing/license-shop';
import { devices } from '../../fleet/devices/tables';

const API = '/cf/v1/dealer-management';

let gateway, shop, other;
beforeAll(async () => {
  gateway = await TestGateway.start();
  shop = new LicenseShop(gateway, await gateway.signIn('admin'));
  other = await gateway.signIn('admin', OTHER_DEALER.tpp);
});
afterAll(() => gateway.stop());

describe('a free trial', () => {
  const start = (camera_ids, client = shop.admin) =>
    client.call(`POST ${API}/trials`, { body: { camera_ids } });
  const trialsOf = async (customerId) =>
    (await shop.admin.call(`GET ${API}/trials`, { query: { customerId } })).results;

  it('is for 100 cameras at most', async () => {
    const { cameraIds } = await shop.site(Array(101).fill({}));
    await expect(start(cameraIds)).rejects.toThrow('Give at most 100 items');
    expect(await start(cameraIds.slice(1))).toEqual({ started: 100 });
  });

  it('is once for a serial, even if the camera is added again by another dealer', async () => {
    const [id] = (await shop.site([{ serial: 'KC-ONCE' }])).cameraIds;
    await start([id]);
    await gateway.db.update(devices).set({ removedAt: gateway.now }).where(eq(devices.id, id));

    const again = await shop.site([{ serial: 'kc-once' }, {}], OTHER_DEALER.id);
    await expect(start(again.cameraIds, other)).rejects.toThrow('Used already: Camera 1.');
    const offered = await other.call(`GET ${API}/camera_licenses`, {
      query: { customerId: again.customerId, suits: 'trial' },
    });
    expect(offered.results).toMatchObject([{ name: 'Camera 2' }]);
  });

  it('needs a camera that has reported in', async () => {
    const { cameraIds, customerId } = await shop.site([{}, { lastSeenAt: null }]);
    await expect(start(cameraIds)).rejects.toThrow('Not yet seen: Camera 2.');
    expect(await trialsOf(customerId)).toEqual([]);
  });

  it("isn't for a camera in grace, whose renewal would follow its license", async () => {
    const started = gateway.now;
    const { cameraIds } = await shop.site([{}]);
    const body = { sku: await shop.product(1, 1), camera_ids: cameraIds };
    await shop.admin.call(`POST ${API}/license_assignments`, { body });
    await shop.travelTo('2027-06-20T19:00:00Z');
    await expect(start(cameraIds)).rejects.toThrow(
      'Licensed, or with a renewal overdue: Camera 1.',
    );
    await shop.travelTo(started);
    other = await gateway.signIn('admin', OTHER_DEALER.tpp);
  });

  it('runs for 30 days, and a paid term starts at its assignment', async () => {
    const { cameraIds, customerId } = await shop.site([{}]);
    await start(cameraIds);
    expect(await trialsOf(customerId)).toMatchObject([
      { state: 'running', ends_on: '2026-07-14', days_left: 29 },
    ]);

    const sku = await shop.product(1, 1);
    await shop.admin.call(`POST ${API}/license_assignments`, {
      body: { sku, camera_ids: cameraIds },
    });
    expect(await trialsOf(customerId)).toMatchObject([{ state: 'converted' }]);
    expect(
      (await shop.admin.call(`GET ${API}/licenses`, { query: { sku } })).results,
    ).toMatchObject([{ starts_on: '2026-06-15', ends_on: '2027-06-14' }]);
  });
});

describe('a deal', () => {
  const register = (client, body) =>
    client.call(`POST ${API}/deals`, {
      body: { contact_name: 'Contact', cameras: 10, expected_close: '2026-09-01', ...body },
    });

  it('warns of a duplicate without naming the other dealer, and can go ahead', async () => {
    await register(other, { company: 'The Acme Co., Inc.', email: 'a@acme.example' });
    const same = { company: 'ACME', email: 'b@acme.example' };

    await expect(register(shop.admin, same)).rejects.toThrow(/^Another partner has registered/);
    expect(await register(shop.admin, { ...same, confirm_duplicate: true })).toMatchObject({
      state: 'submitted',
      is_duplicate: true,
    });
    await expect(register(shop.admin, { ...same, company: 'Else' })).rejects.toThrow(
      /^Your organization/,
    );
  });

  it('can be lost while in review, but not won', async () => {
    const params = await register(shop.admin, { company: 'Pier Cafe', email: 'a@pier.example' });
    const close = (state) =>
      shop.admin.call(`POST ${API}/deals/{id}/close`, { params, body: { state } });

    await expect(close('won')).rejects.toMatchObject({ extra: { code: 'deal_in_review' } });
    expect((await close('lost')).state).toBe('lost');
  });

  it('is decided once by the operator, and a technician sees only their own', async () => {
    const tech = await gateway.signIn('tech');
    const params = await register(tech, { company: 'Quay Books', email: 'a@quay.example' });
    const decide = (body) =>
      gateway.operator.call('POST /platform/v1/deals/{id}/decision', { params, body });

    await expect(decide({ state: 'rejected' })).rejects.toThrow('needs a reason');
    await decide({ state: 'approved' });
    await expect(decide({ state: 'approved' })).rejects.toMatchObject({ status: 409 });
    expect((await gateway.mailTo('tech@harborlight.example'))[0].subject).toBe(
      'Quay Books · Approved',
    );
    await tech.call(`POST ${API}/deals/{id}/close`, { params, body: { state: 'won' } });
    expect((await tech.call(`GET ${API}/deals`)).results).toMatchObject([{ state: 'won' }]);
  });
});

it('lets the operator publish, change and delete a resource that both languages can find', async () => {
  const both = (english, chinese) => ({ 'en-US': english, 'zh-CN': chinese });
  const found = async (language, q) =>
    (
      await shop.admin
        .with({ 'accept-language': language })
        .call(`GET ${API}/resources`, { query: { q } })
    ).results.map(({ title }) => title);
  const params = await gateway.operator.call('POST /platform/v1/resources', {
    body: {
      kind: 'sales',
      position: 9,
      title: both('Winter', '冬季'),
      summary: both('Cold', '寒冷'),
      sections: both([{ heading: 'Icicles' }], [{ heading: '冰柱' }]),
    },
  });

  await gateway.operator.call('PATCH /platform/v1/resources/{id}', {
    params,
    body: { title: both('Frost', '霜冻') },
  });
  expect([await found('en-US', 'icicles'), await found('zh-CN', '冰柱')]).toEqual([
    ['Frost'],
    ['霜冻'],
  ]);
  await gateway.operator.call('DELETE /platform/v1/resources/{id}', { params });
  expect(await found('en-US', 'icicles')).toEqual([]);
});
