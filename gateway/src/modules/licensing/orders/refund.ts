import { and, eq, inArray, isNull } from 'drizzle-orm';
import { equals, found, only, recordActivity, refusal } from '../../../platform';
import type { Job, RequestContext } from '../../../platform';
import { chooseProvider } from '../../payments';
import { findProduct } from '../licenses/catalogue';
import { isAvailable, lockPoolAndAnnounce } from '../licenses/stock';
import { licenses } from '../licenses/tables';
import { totalOf } from './cart';
import { orderRefunds, orders } from './tables';
import { publishOrders } from './webhooks';

const notRefundable = refusal({
  status: 409,
  code: 'not_refundable',
  wording: 'licensing:orders.not-refundable',
});
const whichProduct = refusal({
  status: 400,
  code: 'sku_required',
  field: 'sku',
  wording: 'licensing:orders.refund-needs-sku',
});

export const sendRefund: Job<{ refundId: string }> = {
  name: 'send-refund',
  async run({ refundId }, services) {
    const { db } = services.database;
    const isThis = eq(orderRefunds.id, refundId);
    const { refund, paymentId } = only(
      await db
        .select({ refund: orderRefunds, paymentId: orders.paymentId })
        .from(orderRefunds)
        .innerJoin(orders, eq(orders.id, orderRefunds.orderId))
        .where(isThis),
    );
    if (refund.sentAt || !paymentId) return;
    const { checkouts } = await chooseProvider(services);
    await checkouts.refund({ key: `refund-${refundId}`, paymentId, amount: refund.amount });
    await db.update(orderRefunds).set({ sentAt: services.clock() }).where(isThis);
  },
};

/** The licenses are voided first, so that none can be assigned while its money is on the way. */
export async function refundOrder(
  context: RequestContext<'POST /platform/v1/orders/{number}/refunds'>,
): Promise<{ quantity: number; amount: number }> {
  const { db, now, jobs, params, body } = context;
  const order = found(await db.select().from(orders).where(eq(orders.number, params.number)));
  const { id: orderId, dealerId } = order;
  const dealerContext = { ...context, actor: { kind: 'operator', dealerId } as const };
  await lockPoolAndAnnounce(dealerContext);

  const [earlier] = await db
    .select()
    .from(orderRefunds)
    .where(and(eq(orderRefunds.orderId, orderId), eq(orderRefunds.reference, body.reference)));
  if (earlier) return earlier;
  if (body.quantity && !body.sku && order.items.length > 1) throw whichProduct();

  const ofOrder = eq(licenses.orderId, orderId);
  const product = body.sku ? await findProduct(db, body.sku) : undefined;
  const refundable = and(ofOrder, isAvailable, equals(licenses.productId, product?.id));
  const available = await db.$count(licenses, refundable);
  const quantity = body.quantity ?? available;
  if (quantity === 0 || quantity > available) throw notRefundable({ available });

  const chosen = db.select({ id: licenses.id }).from(licenses).where(refundable).limit(quantity);
  const voided = await db
    .update(licenses)
    .set({ voidedAt: now })
    .where(inArray(licenses.id, chosen))
    .returning({ productId: licenses.productId });
  const paidFor = new Map(order.items.map((item) => [item.productId, item.unit_price]));
  const amount = totalOf(voided.map(({ productId }) => ({ amount: paidFor.get(productId) ?? 0 })));

  const refund = only(
    await db
      .insert(orderRefunds)
      .values({ dealerId, orderId, reference: body.reference, quantity, amount, createdAt: now })
      .returning(),
  );
  if ((await db.$count(licenses, and(ofOrder, isNull(licenses.voidedAt)))) === 0)
    await db.update(orders).set({ state: 'refunded' }).where(eq(orders.id, orderId));
  await jobs.enqueue(db, sendRefund, { refundId: refund.id });
  await recordActivity(dealerContext, 'order.refunded', { id: orderId, name: order.number });
  await publishOrders(dealerContext, 'order.refunded', [order]);
  return refund;
}
