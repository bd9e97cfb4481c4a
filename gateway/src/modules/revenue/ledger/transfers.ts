import { and, eq, gt, isNotNull, or } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { announce, only } from '../../../platform';
import type { Job, Services } from '../../../platform';
import { chooseProvider } from '../../payments';
import { paymentAccounts, payments, transfers } from '../tables';

export const transferKey = (paymentId: string): string => `transfer-${paymentId}`;

/** A payment, and the rows that took it back or gave it again. */
export const isOfPayment = (id: string): SQL | undefined =>
  or(eq(payments.id, id), eq(payments.parentId, id));

/** The payment's own transfer, and then those that made up for its failed refunds. */
async function transfersOf(services: Services, paymentId: string): Promise<string[]> {
  const earned = await services.database.db
    .select({ id: payments.id })
    .from(payments)
    .where(and(isOfPayment(paymentId), gt(payments.dealerNet, 0)))
    .orderBy(isNotNull(payments.parentId), payments.postedAt, payments.id);
  const ids: string[] = [];
  for (const { id } of earned) ids.push(await settle(services, id));
  return ids;
}

/** Moves a ledger row's earnings at the provider, once, and gives the provider's id for that. */
async function settle(services: Services, paymentId: string): Promise<string> {
  const { db } = services.database;
  const isTheTransfer = eq(transfers.paymentId, paymentId);
  const { payment, accountId, doneId } = only(
    await db
      .select({
        payment: payments,
        accountId: paymentAccounts.providerId,
        doneId: transfers.providerId,
      })
      .from(transfers)
      .innerJoin(payments, eq(payments.id, transfers.paymentId))
      .innerJoin(paymentAccounts, eq(paymentAccounts.dealerId, transfers.dealerId))
      .where(isTheTransfer),
  );
  if (doneId) return doneId;

  const { parentId, chargeId, dealerId, customerId } = payment;
  const provider = (await chooseProvider(services)).transfers;
  const order = { key: transferKey(paymentId), amount: Math.abs(payment.dealerNet) };
  const providerId =
    parentId && payment.dealerNet < 0
      ? await provider.reverse({ ...order, transferIds: await transfersOf(services, parentId) })
      : await provider.send({ ...order, accountId, chargeId });
  await db.update(transfers).set({ providerId }).where(isTheTransfer);
  await announce(db, { topic: 'revenue', dealerId, customerId });
  return providerId;
}

export const settleTransfer = {
  name: 'settle-transfer',
  run: async ({ paymentId }, services) => void (await settle(services, paymentId)),
} satisfies Job<{ paymentId: string }>;
