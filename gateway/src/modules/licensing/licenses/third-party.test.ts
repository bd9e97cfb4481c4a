import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { TestGateway } from '../../../testing';
import { LicenseShop, outcomesOf } from '../../../testing/license-shop';
import { customers } from '../../customers/tables';

const API = '/cf/v1/dealer-management';
const ROUNDS = 6;

let gateway, shop, onReplica, sku;
beforeAll(async () => {
  gateway = await TestGateway.start();
  shop = new LicenseShop(gateway, await gateway.signIn('admin'));
  onReplica = (await gateway.replica()).anonymous.with(shop.admin.headers);
  sku = await shop.product(5, 200);
});
afterAll(() => gateway.stop());

const post = (path, input) => shop.admin.call(`POST ${API}/${path}`, input);
const assign = (body) => post('license_assignments', { body });

/** Each prepares a call that gives the camera a 5-year Core AI license. */
const WAYS_TO_LICENSE = {
  assignment:
    ({ cameraIds: camera_ids }) =>
    () =>
      assign({ sku, camera_ids }),
  async renewal({ cameraIds: camera_ids }) {
    await assign({ sku: await shop.product(1, 1), camera_ids });
    const renewal = { sku, camera_ids, renew: true };
    const { fingerprint } = await shop.admin.call(`GET ${API}/license_assignments/preview`, {
      query: renewal,
    });
    return () => assign({ ...renewal, fingerprint });
  },
  async move({ cameraIds: [camera_id] }) {
    const { license_ids } = await assign({ sku, site_id: (await shop.site([{}])).siteId });
    return () =>
      post('licenses/{id}/move', { params: { id: license_ids[0] }, body: { camera_id } });
  },
  async request({ customerId: customer_id }) {
    const { id } = await post('license_requests', { body: { sku, customer_id, quantity: 1 } });
    return () => post('license_requests/{id}/fulfil', { params: { id } });
  },
};

const WAYS_TO_CHANGE_MAKER = {
  edit: (params, body) => onReplica.call(`PUT ${API}/devices/{id}`, { params, body }),
  replacement: (params, body) =>
    onReplica.call(`POST ${API}/devices/{id}/replace`, {
      params,
      body: { ...body, serial: randomUUID(), mac: '02:00:00:00:15:01' },
    }),
};

describe.each(Object.keys(WAYS_TO_CHANGE_MAKER))("a camera's %s to another maker", (change) => {
  it.each(Object.keys(WAYS_TO_LICENSE))(
    'and a 5-year Core AI license by %s never both succeed',
    async (way) => {
      for (let round = 0; round < ROUNDS; round++) {
        const site = await shop.site([{}]);
        await gateway.db
          .update(customers)
          .set({ access: 'full' })
          .where(eq(customers.id, site.customerId));
        const params = { id: site.cameraIds[0] };
        const { version } = await shop.admin.call(`GET ${API}/devices/{id}`, { params });
        const license = await WAYS_TO_LICENSE[way](site);

        const outcomes = await outcomesOf([
          license(),
          WAYS_TO_CHANGE_MAKER[change](params, { version, manufacturer: 'Optivue' }),
        ]);
        expect(outcomes.join()).toMatch(/^(license_unfit,ok|ok,third_party|ok,too_few_cameras)$/);
      }
    },
  );
});
