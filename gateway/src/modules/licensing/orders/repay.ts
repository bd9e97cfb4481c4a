// An order owes what its void licenses cost. What has gone back counts toward that, whoever sent it.
import { and, eq } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { only } from '../../../platform';
import type { AuthoredContext, Db, Job, Services } from '../../../platform';
import { chooseProvider, returnedBy } from '../../payments';
import type { Reversal } from '../../payments';
import { lockPoolAndAnnounce } from '../licenses/stock';
import { licenses } from '../licenses/tables';
import { totalOf } from './cart';
import { orderRefunds, orders } from './tables';
import type { OrderRow } from './tables';
import { isRefundable, voidLicenses } from './void-licenses';
import type { RefundRow } from './void-licenses';

export const refundsOf = (db: Db, orderId: string): Promise<RefundRow[]> =>
  db
    .select()
    .from(orderRefunds)
    .where(eq(orderRefunds.orderId, orderId))
    .orderBy(orderRefunds.createdAt, orderRefunds.id);

const keyOf = ({ id, retries }: RefundRow): string =>
  retries > 0 ? `refund-${id}-again-${retries}` : `refund-${id}`;

/** All that are available if the money covers them. Of several products, a part would be a guess. */
async function countCovered(db: Db, order: OrderRow, surplus: number): Promise<number> {
  let [available, worth] = [0, 0];
  for (const { productId, unit_price } of order.items) {
    const count = await db.$count(licenses, isRefundable(order, productId));
    available += count;
    worth += count * unit_price;
  }
  if (surplus >= worth) return available;
  return order.items.length === 1 ? Math.floor(surplus / (worth / available)) : 0;
}

/** Money that went back some other way, such as in Stripe's dashboard, voids what it pays for. */
async function recordRepaid(
  context: AuthoredContext,
  order: OrderRow,
  reversals: Reversal[],
  sent: RefundRow[],
): Promise<void> {
  const { db, now } = context;
  await lockPoolAndAnnounce(context);
  const repaid = Math.min(returnedBy(reversals), order.total);
  await db.update(orders).set({ repaid }).where(eq(orders.id, order.id));
  for (const { id, retries } of sent)
    await db
      .update(orderRefunds)
      .set({ sentAt: now })
      .where(and(eq(orderRefunds.id, id), eq(orderRefunds.retries, retries)));

  const refunds = await refundsOf(db, order.id);
  const surplus = repaid - totalOf(refunds);
  const isNew = ({ id, hasFailed }: Reversal): boolean =>
    !hasFailed && !refunds.some(({ reference }) => reference === id);
  const reference = reversals.findLast(isNew)?.id;
  const quantity = surplus > 0 ? await countCovered(db, order, surplus) : 0;
  if (reference && quantity > 0)
    await voidLicenses(context, order, { reference, quantity, sentAt: now });
}

/** Sends what the order still owes, and stores what has gone back. No such order is no fault. */
export async function repayOrder(services: Services, which: SQL): Promise<void> {
  const { database, config, jobs, clock } = services;
  const [order] = await database.db.select().from(orders).where(which);
  if (!order?.paymentId) return;
  const { paymentId } = order;
  const { checkouts } = await chooseProvider(services);
  // In this order, so that a refund that another replica is sending is counted either way.
  const refunds = await refundsOf(database.db, order.id);
  const before = await checkouts.readReversals(paymentId);

  const unsent = refunds.filter(({ sentAt }) => !sentAt);
  let owed = totalOf(refunds) - returnedBy(before);
  for (const refund of unsent) {
    const key = keyOf(refund);
    const amount = Math.min(refund.amount, owed);
    if (amount <= 0 || before.some((reversal) => reversal.key === key)) continue;
    await checkouts.refund({ key, paymentId, amount });
    owed -= amount;
  }

  const reversals = unsent.length > 0 ? await checkouts.readReversals(paymentId) : before;
  const actor = { kind: 'system', dealerId: order.dealerId } as const;
  await database.db.transaction((db) =>
    recordRepaid({ db, config, jobs, actor, now: clock() }, order, reversals, unsent),
  );
}

export const sendRefund: Job<{ refundId: string }> = {
  name: 'send-refund',
  async run({ refundId }, services) {
    const { orderId } = only(
      await services.database.db.select().from(orderRefunds).where(eq(orderRefunds.id, refundId)),
    );
    await repayOrder(services, eq(orders.id, orderId));
  },
};
