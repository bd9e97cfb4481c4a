import { randomUUID } from 'node:crypto';
import { MAX_LICENSE_QUANTITY } from '@portal/shared-contracts/licenses';
import type { Cart } from '@portal/shared-contracts/orders';
import { and, eq, inArray } from 'drizzle-orm';
import { announce, only, refusal } from '../../../platform';
import type { DealerContext } from '../../../platform';
import { paymentMode } from '../../payments';
import { forecastRequests } from '../license-requests/forecast';
import { licenseRequests } from '../license-requests/tables';
import { catalogueOrder, findProductOnSale } from '../licenses/catalogue';
import { products } from '../licenses/tables';
import type { Product } from '../licenses/tables';
import { carts, orders } from './tables';
import type { CartRow, OrderItem } from './tables';

const tooMany = refusal({
  status: 400,
  code: 'quantity_too_large',
  wording: 'licensing:orders.too-many',
});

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

export const emptyCart = ({ userId, dealerId }: Pick<CartRow, 'userId' | 'dealerId'>): CartRow => ({
  userId,
  dealerId,
  checkoutKey: randomUUID(),
  quantities: {},
  requestIds: [],
  referenceNumber: '',
  note: '',
});

const isOwn = ({ actor }: DealerContext) => eq(carts.userId, actor.userId);

/** The caller's cart, locked until the transaction ends. */
export async function holdCart(context: DealerContext): Promise<CartRow> {
  await context.db.insert(carts).values(emptyCart(context.actor)).onConflictDoNothing();
  return only(await context.db.select().from(carts).where(isOwn(context)).for('update'));
}

export async function saveCart(context: DealerContext, changes: Partial<CartRow>): Promise<void> {
  const { db, actor } = context;
  // Other contents are another order, and so need another idempotency key.
  const checkoutKey = changes.quantities && randomUUID();
  await db
    .update(carts)
    .set({ checkoutKey, ...changes })
    .where(isOwn(context));
  await announce(db, { topic: 'licenses', dealerId: actor.dealerId, userId: actor.userId });
}

export async function saveRemarks(
  context: DealerContext,
  { referenceNumber, note }: Pick<CartRow, 'referenceNumber' | 'note'>,
): Promise<void> {
  const cart = await holdCart(context);
  if (cart.referenceNumber === referenceNumber && cart.note === note) return;
  // An order that the provider failed to take still holds the key, with the earlier remarks.
  const isKeyUsed = await context.db.$count(orders, eq(orders.idempotencyKey, cart.checkoutKey));
  const checkoutKey = isKeyUsed ? randomUUID() : cart.checkoutKey;
  await saveCart(context, { referenceNumber, note, checkoutKey });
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

export async function addToCart(context: DealerContext, wanted: Wanted[]): Promise<void> {
  const { quantities } = await holdCart(context);
  for (const { sku, quantity } of wanted) {
    await findProductOnSale(context.db, sku);
    const sum = (quantities[sku] ?? 0) + quantity;
    if (sum > MAX_LICENSE_QUANTITY) throw tooMany({ sku, max: MAX_LICENSE_QUANTITY });
    quantities[sku] = sum;
  }
  await saveCart(context, { quantities });
}

export async function readCart(context: DealerContext): Promise<Cart> {
  const { db, config } = context;
  const [cart = emptyCart(context.actor)] = await db.select().from(carts).where(isOwn(context));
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
  const { met, unmet } = await forecastRequests(context, cart.requestIds, items);

  return {
    items,
    total: totalOf(items),
    msrp_total: totalOf(items.map(({ msrp, quantity }) => ({ amount: msrp * quantity }))),
    reference_number: cart.referenceNumber,
    note: cart.note,
    requests: met.length,
    unmet_requests: unmet.length,
    checkout_key: cart.checkoutKey,
    payments: paymentMode(config),
  };
}
