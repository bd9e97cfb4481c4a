import { randomUUID } from 'node:crypto';
import type { Cart } from '@portal/shared-contracts/orders';
import { and, eq, inArray } from 'drizzle-orm';
import { licenseRequests } from '../license-requests/tables';
import { catalogueOrder, findProductOnSale } from '../licenses/catalogue';
import { products } from '../licenses/tables';
import type { Product } from '../licenses/tables';
import { announce } from '../live/announce';
import { paymentMode } from '../payments/choose-provider';
import { only } from '../platform/database/queries';
import type { DealerWork } from '../platform/http/context';
import { carts } from './tables';
import type { OrderItem } from './tables';

type CartRow = typeof carts.$inferSelect;

export interface Wanted {
  sku: string;
  quantity: number;
}

export function priceItem(product: Product, quantity: number): OrderItem {
  const { id: productId, sku, type, years, partnerPrice } = product;
  const amount = quantity * partnerPrice;
  return { productId, sku, type, years, quantity, unit_price: partnerPrice, amount };
}

export const totalOf = (items: { amount: number }[]): number =>
  items.reduce((sum, { amount }) => sum + amount, 0);

const emptyCart = ({ actor }: DealerWork): CartRow => ({
  userId: actor.userId,
  dealerId: actor.dealerId,
  checkoutKey: randomUUID(),
  quantities: {},
  requestIds: [],
  referenceNumber: '',
  note: '',
});

const isOwn = ({ actor }: DealerWork) => eq(carts.userId, actor.userId);

/** The caller's cart, locked until the transaction ends. */
export async function holdCart(work: DealerWork): Promise<CartRow> {
  await work.db.insert(carts).values(emptyCart(work)).onConflictDoNothing();
  return only(await work.db.select().from(carts).where(isOwn(work)).for('update'));
}

export async function saveCart(work: DealerWork, changes: Partial<CartRow>): Promise<void> {
  const { db, actor } = work;
  // Other contents are another order, and so need another idempotency key.
  const checkoutKey = changes.quantities && randomUUID();
  await db
    .update(carts)
    .set({ ...changes, checkoutKey })
    .where(isOwn(work));
  await announce(db, { topic: 'licenses', dealerId: actor.dealerId, userId: actor.userId });
}

export async function setQuantity(work: DealerWork, { sku, quantity }: Wanted): Promise<void> {
  await findProductOnSale(work.db, sku);
  const { quantities } = await holdCart(work);
  await saveCart(work, { quantities: { ...quantities, [sku]: quantity } });
}

export async function removeFromCart(work: DealerWork, sku: string): Promise<void> {
  const cart = await holdCart(work);
  const { [sku]: _, ...quantities } = cart.quantities;
  const stillBought = await work.db
    .select({ id: licenseRequests.id })
    .from(licenseRequests)
    .innerJoin(products, eq(products.id, licenseRequests.productId))
    .where(
      and(
        inArray(licenseRequests.id, cart.requestIds),
        inArray(products.sku, Object.keys(quantities)),
      ),
    );
  await saveCart(work, { quantities, requestIds: stillBought.map(({ id }) => id) });
}

/** Raises each quantity to what is wanted, so that asking twice buys no more than asking once. */
export async function topUpCart(work: DealerWork, wanted: Wanted[]): Promise<void> {
  const { quantities } = await holdCart(work);
  for (const { sku, quantity } of wanted) {
    await findProductOnSale(work.db, sku);
    quantities[sku] = Math.max(quantities[sku] ?? 0, quantity);
  }
  await saveCart(work, { quantities });
}

const openRequestsOf = (cart: CartRow) =>
  and(inArray(licenseRequests.id, cart.requestIds), eq(licenseRequests.state, 'valid'));

/** If the order was placed with the cart's key, it takes over the cart's requests and empties it. */
export async function checkOutCart(
  work: DealerWork,
  order: { id: string; idempotencyKey: string },
): Promise<void> {
  const cart = await holdCart(work);
  if (cart.checkoutKey !== order.idempotencyKey) return;
  await work.db.update(licenseRequests).set({ orderId: order.id }).where(openRequestsOf(cart));
  await saveCart(work, emptyCart(work));
}

export async function readCart(work: DealerWork): Promise<Cart> {
  const { db, config } = work;
  const [cart = emptyCart(work)] = await db.select().from(carts).where(isOwn(work));
  const chosen = await db
    .select()
    .from(products)
    .where(inArray(products.sku, Object.keys(cart.quantities)))
    .orderBy(catalogueOrder);
  const items = chosen.map((product) => ({
    ...priceItem(product, cart.quantities[product.sku] ?? 0),
    msrp: product.msrp,
    on_sale: product.onSale,
  }));

  return {
    items,
    total: totalOf(items),
    msrp_total: totalOf(items.map(({ msrp, quantity }) => ({ amount: msrp * quantity }))),
    reference_number: cart.referenceNumber,
    note: cart.note,
    requests: await db.$count(licenseRequests, openRequestsOf(cart)),
    checkout_key: cart.checkoutKey,
    payments: paymentMode(config),
  };
}
