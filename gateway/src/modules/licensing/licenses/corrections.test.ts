import { TEST_START, TestGateway } from '../../../testing';
import { LicenseShop } from '../../../testing/license-shop';
import { remindOfExpiry } from './reminders';

const API = '/cf/v1/dealer-management';

let gateway, shop;
beforeAll(async () => {
  gateway = await TestGateway.start();
  shop = new LicenseShop(gateway, undefined);
});
beforeEach(() => shop.travelTo(TEST_START));
afterAll(() => gateway.stop());

const preview = (query) => shop.admin.call(`GET ${API}/license_assignments/preview`, { query });
const assign = async (body) =>
  (await shop.admin.call(`POST ${API}/license_assignments`, { body })).license_ids;
const undo = (license_ids, options) =>
  shop.admin.call(`POST ${API}/license_assignments/undo`, { body: { license_ids, ...options } });
const move = (id, camera_id) =>
  shop.admin.call(`POST ${API}/licenses/{id}/move`, { params: { id }, body: { camera_id } });
const camera = async (id) =>
  (await shop.admin.call(`GET ${API}/camera_licenses`, { query: { id } })).results[0];

describe('a wrong assignment', () => {
  it('can be undone again while the pool has licenses that never were', async () => {
    const sku = await shop.product(1, 2);
    const { cameraIds: camera_ids } = await shop.site([{}]);
    await undo(await assign({ sku, camera_ids }));
    await undo(await assign({ sku, camera_ids }));
    expect((await shop.pool(sku)).available).toBe(2);
  });

  it('is undone as far as it can be, and the rest is named and moves to the right customer', async () => {
    const sku = await shop.product(1, 3);
    const [wrong, right] = [await shop.site([{}, {}, {}]), await shop.site([{}])];
    const [returned] = await assign({ sku, camera_ids: right.cameraIds });
    await undo([returned]);
    const batch = await assign({ sku, customer_id: wrong.customerId });

    await expect(undo(batch)).rejects.toMatchObject({ extra: { code: 'undone_before' } });
    expect((await shop.pool(sku)).available).toBe(0);

    const kept = [{ id: returned, camera: { name: 'Camera 3' }, reason: 'undone_before' }];
    expect(await undo(batch, { skip_refused: true })).toMatchObject({ undone: 2, kept });
    expect(await undo(batch, { skip_refused: true })).toMatchObject({ undone: 0, kept });

    await move(returned, right.cameraIds[0]);
    expect((await camera(right.cameraIds[0])).licenses).toMatchObject([{ can_undo: false }]);
    expect(await shop.pool(sku)).toMatchObject({ available: 2, assigned: 1 });
  });

  it("stays hidden from a technician who doesn't look after the customer", async () => {
    const { cameraIds: camera_ids } = await shop.site([{}]);
    const license_ids = await assign({ sku: await shop.product(1, 1), camera_ids });
    const tech = await gateway.signIn('tech');
    const body = { license_ids, skip_refused: true };
    await expect(tech.call(`POST ${API}/license_assignments/undo`, { body })).rejects.toMatchObject(
      { status: 404 },
    );
  });
});

it('leaves nothing due on the old camera when a license that was renewed in grace moves', async () => {
  const sku = await shop.product(1, 3);
  const {
    customerId: customer_id,
    cameraIds: [old, spare],
  } = await shop.site([{}, {}]);
  await assign({ sku, camera_ids: [old] });
  await shop.travelTo('2027-06-20T19:00:00Z');
  const [renewal] = await assign({ sku, camera_ids: [old] });
  await move(renewal, spare);

  expect(await camera(old)).toMatchObject({ coverage: 'unlicensed', licenses: [] });
  expect((await camera(spare)).licenses).toMatchObject([{ ends_on: '2028-06-14' }]);
  expect(
    await shop.admin.call(`GET ${API}/license_renewals/preview`, { query: { customer_id } }),
  ).toEqual({ lines: [] });
});

it('converts a trial with Core AI alone', async () => {
  const [archive, core] = [await shop.product(1, 1, 'cloud_archive'), await shop.product(1, 1)];
  const { customerId, cameraIds: camera_ids } = await shop.site([{}]);
  await shop.admin.call(`POST ${API}/trials`, { body: { camera_ids } });
  async function standingAfter(sku) {
    const { steps } = await preview({ sku, camera_ids });
    await assign({ sku, camera_ids });
    const { results } = await shop.admin.call(`GET ${API}/trials`, { query: { customerId } });
    return [steps[0].outcome, results[0].state, (await camera(camera_ids[0])).trial?.ends_on];
  }

  expect(await standingAfter(archive)).toEqual(['assign', 'running', '2026-07-14']);

  await shop.travelTo('2026-07-08T19:00:00Z');
  await remindOfExpiry.run(gateway.services);
  const mail = await gateway.mailTo('admin@harborlight.example');
  expect(mail.map(({ text }) => text).join()).toContain(`${customerId} · 1 × Free trial`);

  expect(await standingAfter(core)).toEqual(['convert', 'converted', undefined]);
});
