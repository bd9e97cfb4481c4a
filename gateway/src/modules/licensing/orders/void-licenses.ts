import { and, eq, inArray, isNull } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { equals, only, recordActivity } from '../../../platform';
import type { AuthoredContext } from '../../../platform';
import { isAvailable } from '../licenses/stock';
import { licenses } from '../licenses/tables';
import { totalOf } from './cart';
import { orderRefunds, orders } from './tables';
import type { OrderRow } from './tables';
import { publishOrders } from './webhooks';

export type RefundRow = typeof orderRefunds.$inferSelect;

export const isRefundable = ({ id }: OrderRow, productId?: string): SQL | undefined =>
  and(eq(licenses.orderId, id), isAvailable, equals(licenses.productId, productId));

/** Under the pool's lock. It records that the dealer is owed what they paid for these licenses. */
export async function voidLicenses(
  context: AuthoredContext,
  order: OrderRow,
  {
    productId,
    ...refund
  }: { reference: string; quantity: number; productId?: string; sentAt?: Date },
): Promise<RefundRow> {
  const { db, now } = context;
  const { id: orderId, dealerId } = order;
  const chosen = db
    .select({ id: licenses.id })
    .from(licenses)
    .where(isRefundable(order, productId))
    .limit(refund.quantity);
  const voided = await db
    .update(licenses)
    .set({ voidedAt: now })
    .where(inArray(licenses.id, chosen))
    .returning({ productId: licenses.productId });
  const paidFor = new Map(order.items.map((item) => [item.productId, item.unit_price]));
  const amount = totalOf(
    voided.map((license) => ({ amount: paidFor.get(license.productId) ?? 0 })),
  );

  const row = only(
    await db
      .insert(orderRefunds)
      .values({ ...refund, dealerId, orderId, amount, createdAt: now })
      .returning(),
  );
  if (
    (await db.$count(licenses, and(eq(licenses.orderId, orderId), isNull(licenses.voidedAt)))) === 0
  )
    await db.update(orders).set({ state: 'refunded' }).where(eq(orders.id, orderId));
  await recordActivity(context, 'order.refunded', { id: orderId, name: order.number });
  await publishOrders(context, 'order.refunded', [order]);
  return row;
}
