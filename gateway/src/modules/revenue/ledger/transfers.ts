import { eq } from 'drizzle-orm';
import { announce, only } from '../../../platform';
import type { Job, Services } from '../../../platform';
import { chooseProvider } from '../../payments';
import { paymentAccounts, payments, transfers } from '../tables';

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
  const order = { key: `transfer-${paymentId}`, amount: Math.abs(payment.dealerNet) };
  const providerId = parentId
    ? await provider.reverse({ ...order, transferId: await settle(services, parentId) })
    : await provider.send({ ...order, accountId, chargeId });
  await db.update(transfers).set({ providerId }).where(isTheTransfer);
  await announce(db, { topic: 'revenue', dealerId, customerId });
  return providerId;
}

export const settleTransfer = {
  name: 'settle-transfer',
  run: async ({ paymentId }, services) => void (await settle(services, paymentId)),
} satisfies Job<{ paymentId: string }>;
