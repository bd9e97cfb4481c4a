import { id as anId } from '@portal/shared-contracts/schema';
import { and, eq, isNotNull, isNull, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import type { Db, Services } from '../../../platform';
import { catchUp, mismatch } from '../../payments';
import type { History, Reconciler } from '../../payments';
import { totalOf } from './cart';
import { refundsOf, repayOrder } from './repay';
import { settleCheckout } from './settle';
import { orderRefunds, orders } from './tables';

const isPaidBy = async (db: Db, checkoutId: string): Promise<boolean> =>
  (await db.$count(orders, and(eq(orders.checkoutId, checkoutId), isNotNull(orders.paidAt)))) > 0;

async function* unknownCheckouts(db: Db, history: History, since: Date): AsyncIterable<string> {
  for await (const id of history.checkouts(since)) if (!(await isPaidBy(db, id))) yield id;
}

async function settleAndCheck(
  services: Services,
  history: History,
  checkoutId: string,
): Promise<void> {
  const { db } = services.database;
  const { key, title, amount } = await history.readCheckout(checkoutId);
  const orderId = anId.safeParse(/^order-(.+)/.exec(key)?.[1]).data;
  if (!orderId) return;
  // A restore can leave an order without its checkout.
  await db
    .update(orders)
    .set({ checkoutId })
    .where(and(eq(orders.id, orderId), isNull(orders.paidAt)));
  await settleCheckout(services, checkoutId);
  if (!(await isPaidBy(db, checkoutId)))
    throw mismatch('licensing:mismatch.unknown-order', { title, amount });
}

async function repayAndCheck(services: Services, number: string): Promise<void> {
  const { db } = services.database;
  const isTheOrder = eq(orders.number, number);
  await repayOrder(services, isTheOrder);
  for (const { id, repaid } of await db.select().from(orders).where(isTheOrder)) {
    const owed = totalOf(await refundsOf(db, id));
    if (owed > repaid)
      throw mismatch('licensing:mismatch.refund-failed', { amount: owed - repaid });
    if (owed < repaid)
      throw mismatch('licensing:mismatch.refund-surplus', { amount: repaid - owed });
  }
}

export const reconcileOrders: Reconciler = async (services, { provider, since }) => {
  const { db } = services.database;
  const { history, name, isTest } = provider;
  const numbersWhere = async (condition: SQL | undefined): Promise<string[]> =>
    (await db.select({ number: orders.number }).from(orders).where(condition)).map(
      ({ number }) => number,
    );

  const owed = db
    .select({ sum: sql`sum(${orderRefunds.amount})` })
    .from(orderRefunds)
    .where(eq(orderRefunds.orderId, orders.id));
  const due = await numbersWhere(
    and(eq(orders.provider, name), eq(orders.isTest, isTest), sql`${owed} > ${orders.repaid}`),
  );
  if (history) {
    await catchUp(services, 'checkout', unknownCheckouts(db, history, since), (id) =>
      settleAndCheck(services, history, id),
    );
    for await (const { paymentId } of history.reversals(since))
      if (paymentId) due.push(...(await numbersWhere(eq(orders.paymentId, paymentId))));
  }
  await catchUp(services, 'order', due, (number) => repayAndCheck(services, number));
};
