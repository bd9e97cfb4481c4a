import { sql } from 'drizzle-orm';
import { TestGateway } from '../../../testing';
import { LicenseShop } from '../../../testing/license-shop';
import { carts } from './tables';

const API = '/cf/v1/dealer-management';

let gateway, shop, sku;
beforeAll(async () => {
  gateway = await TestGateway.start();
  shop = new LicenseShop(gateway, await gateway.signIn('admin'));
});
beforeEach(async () => {
  await gateway.db.delete(carts);
  sku = await shop.product();
});
afterAll(() => gateway.stop());

const readCart = () => shop.admin.call(`GET ${API}/cart`);
const act = (path, { id }) => shop.admin.call(`POST ${API}/${path}`, { params: { id } });
const saveNote = (note) => shop.admin.call(`PUT ${API}/cart`, { body: { note } });
const setQuantity = (quantity) =>
  shop.admin.call(`PUT ${API}/cart/items/{sku}`, { params: { sku }, body: { quantity } });

async function checkOut() {
  const { items, note, checkout_key } = await readCart();
  const body = { items: items.map(({ quantity }) => ({ sku, quantity })), note };
  return shop.admin.with({ 'idempotency-key': checkout_key }).call(`POST ${API}/orders`, { body });
}

it('adds to a quantity when asked to, and otherwise raises it', async () => {
  const put = async (quantity, add) => {
    const body = { items: [{ sku, quantity }], add };
    return (await shop.admin.call(`POST ${API}/cart/items`, { body })).items[0].quantity;
  };
  expect([await put(4), await put(6), await put(6, true)]).toEqual([4, 6, 12]);
  await expect(put(100_000, true)).rejects.toThrow('The cart can hold at most');
});

describe('after a checkout that the payment provider failed', () => {
  let order;
  beforeEach(async () => {
    await setQuantity(3);
    await saveNote('Dock');
    await gateway.db.execute(
      sql`alter table sandbox_checkouts add constraint down check (false) not valid`,
    );
    await expect(checkOut()).rejects.toMatchObject({ extra: { code: 'provider_unavailable' } });
    await gateway.db.execute(sql`alter table sandbox_checkouts drop constraint down`);
    const { results } = await shop.admin.call(`GET ${API}/orders`, { query: { state: 'pending' } });
    order = results.find(({ items }) => items[0].sku === sku);
  });

  it('the cart is kept, and checking out again gives the same order', async () => {
    expect(await saveNote('Dock')).toMatchObject({ items: [{ quantity: 3 }], note: 'Dock' });
    expect(await checkOut()).toMatchObject({ id: order.id, payment_url: expect.any(String) });
    expect(await readCart()).toMatchObject({ items: [], note: '' });
  });

  it("the cart empties when the order is paid from the order's own page", async () => {
    await act('orders/{id}/payment', order);
    expect((await readCart()).items).toEqual([]);
  });

  it.each([
    ['the order is cancelled', () => act('orders/{id}/cancel', order)],
    ['the note is changed', () => saveNote('Yard')],
  ])('the cart makes a new order once %s', async (_, change) => {
    await change();
    const next = await checkOut();
    expect([next.state, next.id === order.id]).toEqual(['pending', false]);
  });
});

describe('a cart that was filled for a request', () => {
  let request;
  const reread = () => shop.admin.call(`GET ${API}/license_requests/{id}`, { params: request });
  beforeEach(async () => {
    await shop.redeem(await shop.issueKey(sku, 1));
    const body = { sku, quantity: 3, customer_id: (await shop.site([{}, {}, {}])).customerId };
    request = await shop.admin.call(`POST ${API}/license_requests`, { body });
    await act('license_requests/{id}/cart', request);
  });

  it('promises to fulfil it only while the cart and the pool hold enough', async () => {
    expect(await setQuantity(1)).toMatchObject({ requests: 0, unmet_requests: 1 });
    expect(await setQuantity(2)).toMatchObject({ requests: 1, unmet_requests: 0 });
    await setQuantity(1);
    await checkOut();
    expect((await reread()).pending_order_id).toBeNull();
  });

  it('gets the request back after a declined payment', async () => {
    await saveNote('Dock');
    const declined = await checkOut();
    await shop.pay(declined, 'failed');
    await gateway.runJobs();

    await act('orders/{id}/cart', declined);
    expect(await act('orders/{id}/cart', declined)).toMatchObject({
      items: [{ sku, quantity: 2 }],
      note: 'Dock',
      requests: 1,
    });
    await shop.pay(await checkOut());
    await gateway.runJobs();
    expect((await reread()).state).toBe('completed');
  });
});
