import { eq } from 'drizzle-orm';
import { found, isDatabaseAway, refusal } from '../../../platform';
import type { RequestContext, Router, Services } from '../../../platform';
import { reasonOf } from '../../payments';
import { findProduct } from '../licenses/catalogue';
import { lockPoolAndAnnounce } from '../licenses/stock';
import { licenses } from '../licenses/tables';
import { totalOf } from './cart';
import { refundsOf, repayOrder, sendRefund } from './repay';
import { orderRefunds, orders } from './tables';
import { isRefundable, voidLicenses } from './void-licenses';
import type { RefundRow } from './void-licenses';

const REFUND = 'POST /platform/v1/orders/{number}/refunds';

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
const notSent = refusal({
  status: 502,
  code: 'refund_not_sent',
  wording: 'licensing:orders.refund-not-sent',
});

/** The licenses are voided first, so that none can be assigned while its money is on the way. */
async function recordRefund(context: RequestContext<typeof REFUND>): Promise<RefundRow> {
  const { db, params, body } = context;
  const selectOrder = async () =>
    found(await db.select().from(orders).where(eq(orders.number, params.number)));
  const actor = { kind: 'operator', dealerId: (await selectOrder()).dealerId } as const;
  await lockPoolAndAnnounce({ db, actor });
  const order = await selectOrder();

  const refunds = await refundsOf(db, order.id);
  const earlier = refunds.find(({ reference }) => reference === body.reference);
  const hasComeBack = totalOf(refunds.filter(({ sentAt }) => sentAt)) > order.repaid;
  if (earlier?.sentAt && hasComeBack)
    await db
      .update(orderRefunds)
      .set({ sentAt: null, retries: earlier.retries + 1 })
      .where(eq(orderRefunds.id, earlier.id));
  if (earlier) return earlier;
  if (body.quantity && !body.sku && order.items.length > 1) throw whichProduct();

  const product = body.sku ? await findProduct(db, body.sku) : undefined;
  const available = await db.$count(licenses, isRefundable(order, product?.id));
  const quantity = body.quantity ?? available;
  if (quantity === 0 || quantity > available) throw notRefundable({ available });
  return voidLicenses({ ...context, actor }, order, {
    reference: body.reference,
    quantity,
    productId: product?.id,
  });
}

export function handleOrderRefunds(router: Router, services: Services): void {
  router.handleInSteps(REFUND, async (context) => {
    const refund = await context.transaction(async (db) => {
      const recorded = await recordRefund({ ...context, db });
      await context.jobs.enqueue(db, sendRefund, { refundId: recorded.id });
      return recorded;
    });
    // The job would do this too, but the operator is to hear of a refusal.
    await repayOrder(services, eq(orders.id, refund.orderId)).catch((error: unknown) => {
      throw isDatabaseAway(error) ? error : notSent({ reason: reasonOf(error) });
    });
    return refund;
  });
}
