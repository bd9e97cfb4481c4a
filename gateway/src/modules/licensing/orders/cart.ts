import { randomUUID } from 'node:crypto';
import type { Cart } from '@portal/shared-contracts/orders';
import { and, eq, inArray } from 'drizzle-orm';
import { announce, only } from '../../../platform';
import type { DealerContext } from '../../../platform';
import { paymentMode } from '../../payments';
import { licenseRequests } from '../license-requests/tables';
import { catalogueOrder, findProductOnSale } from '../licenses/catalogue';
import { products } from '../licenses/tables';
import type { Product } from '../licenses/tables';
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

const emptyCart = ({ actor }: DealerContext): CartRow => ({
  userId: actor.userId,
  dealerId: actor.dealerId,
  checkoutKey: randomUUID(),
  quantities: {},
  requestIds: [],
  referenceNumber: '',
  note: '',
});

const isOwn = ({ actor }: DealerContext) => eq(carts.userId, actor.userId);

/** The caller's cart, locked until the transaction ends. */
export async function holdCart(context: DealerContext): Promise<CartRow> {
  await context.db.insert(carts).values(emptyCart(context)).onConflictDoNothing();
  return only(await context.db.select().from(carts).where(isOwn(context)).for('update'));
}

export async function saveCart(context: DealerContext, changes: Partial<CartRow>): Promise<void> {
  const { db, actor } = context;
  // Other contents are another order, and so need another idempotency key.
  const checkoutKey = changes.quantities && randomUUID();
  await db
    .update(carts)
    .set({ ...changes, checkoutKey })
    .where(isOwn(context));
  await announce(db, { topic: 'licenses', dealerId: actor.dealerId, userId: actor.userId });
}

export async function setQuantity(
  context: DealerContext,
  { sku, quantity }: Wanted,
): Promise<void> {
  await findProductOnSale(context.db, sku);
  const { quantities } = await holdCart(context);
  await saveCart(context, { quantities: { ...quantities, [sku]: quantity } });
}

export async function removeFromCart(context: DealerContext, sku: string): Promise<void> {
  const cart = await holdCart(context);
  const { [sku]: _, ...quantities } = cart.quantities;
  const stillBought = await context.db
    .select({ id: licenseRequests.id })
    .from(licenseRequests)
    .innerJoin(products, eq(products.id, licenseRequests.productId))
    .where(
      and(
        inArray(licenseRequests.id, cart.requestIds),
        inArray(products.sku, Object.keys(quantities)),
      ),
    );
  await saveCart(context, { quantities, requestIds: stillBought.map(({ id }) => id) });
}

/** Raises each quantity to what is wanted, so that asking twice buys no more than asking once. */
export async function topUpCart(context: DealerContext, wanted: Wanted[]): Promise<void> {
  const { quantities } = await holdCart(context);
  for (const { sku, quantity } of wanted) {
    await findProductOnSale(context.db, sku);
    quantities[sku] = Math.max(quantities[sku] ?? 0, quantity);
  }
  await saveCart(context, { quantities });
}

const openRequestsOf = (cart: CartRow) =>
  and(inArray(licenseRequests.id, cart.requestIds), eq(licenseRequests.state, 'valid'));

/** If the order was placed with the cart's key, it takes over the cart's requests and empties it. */
export async function checkOutCart(
  context: DealerContext,
  order: { id: string; idempotencyKey: string },
): Promise<void> {
  const cart = await holdCart(context);
  if (cart.checkoutKey !== order.idempotencyKey) return;
  await context.db.update(licenseRequests).set({ orderId: order.id }).where(openRequestsOf(cart));
  await saveCart(context, emptyCart(context));
}

export async function readCart(context: DealerContext): Promise<Cart> {
  const { db, config } = context;
  const [cart = emptyCart(context)] = await db.select().from(carts).where(isOwn(context));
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
