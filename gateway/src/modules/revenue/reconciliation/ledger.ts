import { and, eq } from 'drizzle-orm';
import type { Db, Services } from '../../../platform';
import { catchUp, mismatch } from '../../payments';
import type { History, Reconciler } from '../../payments';
import { postInvoice, postReversals } from '../ledger/ledger';
import { payments, subscriptions } from '../tables';
import type { PaymentRecord } from '../tables';

/** Stripe adds an amount below this to the next invoice, which is no cause for a report. */
const MINIMUM_CHARGE = 50;

const differs = (collected: number, total: number): boolean =>
  Math.abs(collected - total) >= MINIMUM_CHARGE;

async function findRow(db: Db, sourceId: string, status: PaymentRecord['status']) {
  const [row] = await db
    .select({ charged: payments.charged, subscriptionId: subscriptions.providerId })
    .from(payments)
    .innerJoin(subscriptions, eq(subscriptions.id, payments.subscriptionId))
    .where(and(eq(payments.sourceId, sourceId), eq(payments.status, status)));
  return row;
}

async function* doubtfulInvoices(db: Db, history: History, since: Date): AsyncIterable<string> {
  for await (const { id, isPaid, total, subscriptionId } of history.invoices(since)) {
    const row = await findRow(db, id, isPaid ? 'paid' : 'failed');
    if (row?.subscriptionId !== subscriptionId || (isPaid && differs(row.charged, total))) yield id;
  }
}

async function postAndCheckInvoice(services: Services, id: string): Promise<void> {
  const invoice = await postInvoice(services, id);
  if (invoice?.state !== 'paid') return;
  const { collected, subscriptionId: subscription } = invoice;
  const total = invoice.gross - invoice.discount;
  const row = await findRow(services.database.db, id, 'paid');
  if (!row) throw mismatch('revenue:mismatch.unknown-subscription', { collected, subscription });
  if (row.subscriptionId !== subscription)
    throw mismatch('revenue:mismatch.second-subscription', { collected, subscription });
  if (differs(row.charged, total))
    throw mismatch('revenue:mismatch.not-collected', { collected: row.charged, total });
}

async function* doubtfulCharges(db: Db, history: History, since: Date): AsyncIterable<string> {
  for await (const { id, kind, hasFailed, chargeId } of history.reversals(since))
    if (chargeId && (hasFailed || !(await findRow(db, id, kind)))) yield chargeId;
}

async function postAndCheckReversals(services: Services, chargeId: string): Promise<void> {
  const latest = (await postReversals(services, chargeId)).at(-1);
  if (latest?.hasFailed)
    throw mismatch('revenue:mismatch.refund-failed', { amount: latest.amount });
}

export const reconcileLedger: Reconciler = async (services, { provider: { history }, since }) => {
  if (!history) return;
  const { db } = services.database;
  await catchUp(services, 'invoice', doubtfulInvoices(db, history, since), (id) =>
    postAndCheckInvoice(services, id),
  );
  await catchUp(services, 'charge', doubtfulCharges(db, history, since), (id) =>
    postAndCheckReversals(services, id),
  );
};
