// What passes between a cart and the order that is placed with its key.
import { randomUUID } from 'node:crypto';
import { and, eq, inArray, sql } from 'drizzle-orm';
import { announce } from '../../../platform';
import type { Db, DealerContext } from '../../../platform';
import { forecastRequests } from '../license-requests/forecast';
import { licenseRequests } from '../license-requests/tables';
import { emptyCart, holdCart, saveCart, saveRemarks, topUpCart } from './cart';
import { carts } from './tables';
import type { OrderRow } from './tables';

const isCartOf = ({ userId, idempotencyKey }: OrderRow) =>
  and(eq(carts.userId, userId), eq(sql`${carts.checkoutKey}::text`, idempotencyKey));

/** The order takes over those of the cart's requests that paying it will fulfil. */
export async function takeOverRequests(context: DealerContext, order: OrderRow): Promise<void> {
  const { db } = context;
  const [cart] = await db.select().from(carts).where(isCartOf(order));
  if (!cart) return;
  const { met } = await forecastRequests(context, cart.requestIds, order.items);
  await db
    .update(licenseRequests)
    .set({ orderId: order.id })
    .where(inArray(licenseRequests.id, met));
}

/** Only once the order has a payment page, so that a provider's failure leaves the cart as it was. */
export async function emptyCartOf(db: Db, order: OrderRow): Promise<void> {
  await db.update(carts).set(emptyCart(order)).where(isCartOf(order));
  await announce(db, { topic: 'licenses', dealerId: order.dealerId, userId: order.userId });
}

/** A cart that outlives its order needs a new key, or checking out would find the closed order. */
export async function detachCartFrom(db: Db, order: OrderRow): Promise<void> {
  await db.update(carts).set({ checkoutKey: randomUUID() }).where(isCartOf(order));
}

export async function refillCart(context: DealerContext, order: OrderRow): Promise<void> {
  const requests = await context.db
    .select({ id: licenseRequests.id })
    .from(licenseRequests)
    .where(eq(licenseRequests.orderId, order.id));
  const cart = await holdCart(context);
  const requestIds = new Set([...cart.requestIds, ...requests.map(({ id }) => id)]);

  await topUpCart(context, order.items);
  await saveCart(context, { requestIds: [...requestIds] });
  if (order.referenceNumber || order.note) await saveRemarks(context, order);
}
