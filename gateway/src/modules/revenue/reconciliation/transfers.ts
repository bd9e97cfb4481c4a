import { eq, isNull } from 'drizzle-orm';
import { only } from '../../../platform';
import type { Db, Refusal, Services } from '../../../platform';
import { dealers } from '../../identity';
import { catchUp, mismatch, reasonOf } from '../../payments';
import type { History, Reconciler, Transfer } from '../../payments';
import { isOfPayment, settleTransfer, transferKey } from '../ledger/transfers';
import { paymentAccounts, payments, transfers } from '../tables';

const selectTransfers = (db: Db) =>
  db
    .select({ payment: payments, providerId: transfers.providerId, tpp: dealers.tppNumber })
    .from(transfers)
    .innerJoin(payments, eq(payments.id, transfers.paymentId))
    .innerJoin(dealers, eq(dealers.id, transfers.dealerId));

async function moveEarnings(services: Services, paymentId: string): Promise<void> {
  try {
    await settleTransfer.run({ paymentId }, services);
  } catch (error) {
    const { payment, tpp } = only(
      await selectTransfers(services.database.db).where(eq(payments.id, paymentId)),
    );
    const { dealerNet: amount, sourceId: source } = payment;
    throw mismatch('revenue:mismatch.not-moved', { amount, tpp, source, reason: reasonOf(error) });
  }
}

/** A job gives up after about a day, and a failed account can refuse transfers for longer. */
export const sendOverdueTransfers: Reconciler = async (services) => {
  const unsent = await services.database.db
    .select()
    .from(transfers)
    .where(isNull(transfers.providerId));
  await catchUp(
    services,
    'earnings',
    unsent.map(({ paymentId }) => paymentId),
    (id) => moveEarnings(services, id),
  );
};

async function checkUnknown(
  db: Db,
  { accountId, key, net }: Transfer,
): Promise<Refusal | undefined> {
  const [account] = await db
    .select()
    .from(paymentAccounts)
    .where(eq(paymentAccounts.providerId, accountId ?? ''));
  if (!account || net === 0) return undefined;
  const underWay = await db.select().from(transfers).where(isNull(transfers.providerId));
  if (underWay.some(({ paymentId }) => transferKey(paymentId) === key)) return undefined;
  return mismatch('revenue:mismatch.unknown-transfer', {
    amount: net,
    account: account.providerId,
  });
}

/** Compares all that has moved for the transfer's payment, since a reversal can span transfers. */
async function check(db: Db, history: History, transfer: Transfer): Promise<Refusal | undefined> {
  const [known] = await selectTransfers(db).where(eq(transfers.providerId, transfer.id));
  if (!known) return checkUnknown(db, transfer);

  let [moved, earned] = [0, 0];
  const rows = await selectTransfers(db).where(
    isOfPayment(known.payment.parentId ?? known.payment.id),
  );
  for (const { payment, providerId } of rows) {
    if (!providerId) return undefined;
    earned += payment.dealerNet;
    if (payment.dealerNet > 0)
      moved +=
        providerId === transfer.id ? transfer.net : (await history.readTransfer(providerId)).net;
  }
  return moved === earned
    ? undefined
    : mismatch('revenue:mismatch.transfer-differs', { moved, earned, tpp: known.tpp });
}

async function* doubtfulTransfers(db: Db, history: History, since: Date): AsyncIterable<string> {
  for await (const transfer of history.transfers(since))
    if (await check(db, history, transfer)) yield transfer.id;
}

export const reconcileTransfers: Reconciler = async (
  services,
  { provider: { history }, since },
) => {
  if (!history) return;
  const { db } = services.database;
  await catchUp(services, 'transfer', doubtfulTransfers(db, history, since), async (id) => {
    const problem = await check(db, history, await history.readTransfer(id));
    if (problem) throw problem;
  });
};
