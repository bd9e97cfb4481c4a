import { eq } from 'drizzle-orm';
import { announce, only, stableId } from '../../../platform';
import type { Context, Services } from '../../../platform';
import { chooseProvider } from '../../payments';
import type { Invoice, Reversal } from '../../payments';
import { findPlan } from '../plans/plans';
import { mailDealer } from '../subscriptions/dealer-mails';
import { mailPaymentFailed } from '../subscriptions/mails';
import { subscriptionOf } from '../subscriptions/recovery';
import {
  lockSubscription,
  noteSubscription,
  offeredPlanId,
} from '../subscriptions/subscription-records';
import type { FullSubscription } from '../subscriptions/subscription-records';
import { paymentAccounts, payments, transfers } from '../tables';
import { invoiceEntry, missingReversalEntries, monthOf } from './entries';
import type { Entry } from './entries';
import { settleTransfer } from './transfers';

const inTransaction = (
  { database, config, jobs, clock }: Services,
  step: (context: Context) => Promise<void>,
): Promise<void> => database.db.transaction((db) => step({ db, config, jobs, now: clock() }));

/**
 * Dated now, however late the news came, so a past month never changes. Its id, and with it its
 * transfer's key, is the same when it is posted again after a restore.
 */
async function post({ db, jobs, now }: Context, entry: Entry): Promise<void> {
  const { dealerId, customerId, status, sourceId } = entry;
  const { timeZone } = only(
    await db.select().from(paymentAccounts).where(eq(paymentAccounts.dealerId, dealerId)),
  );
  const id = stableId(`${status} ${sourceId}`);
  const [row] = await db
    .insert(payments)
    .values({ ...entry, id, postedAt: now, month: monthOf(now, timeZone) })
    .onConflictDoNothing()
    .returning();
  if (!row) return;
  if (row.dealerNet !== 0) {
    await db.insert(transfers).values({ paymentId: id, dealerId });
    await jobs.enqueue(db, settleTransfer, { paymentId: id });
  }
  await announce(db, { topic: 'revenue', dealerId, customerId });
}

/** Gives the provider's list, which is empty for a charge that the ledger doesn't have. */
export async function postReversals(services: Services, chargeId: string): Promise<Reversal[]> {
  const [payment] = await services.database.db
    .select()
    .from(payments)
    .where(eq(payments.chargeId, chargeId));
  if (!payment) return [];
  const reversals = await (await chooseProvider(services)).subscriptions.readReversals(chargeId);

  await inTransaction(services, async (context) => {
    const full = await lockSubscription(context.db, payment.subscriptionId);
    const posted = await context.db
      .select()
      .from(payments)
      .where(eq(payments.parentId, payment.id));
    // A later list has been posted meanwhile.
    if (posted.some(({ sourceId }) => !reversals.some(({ id }) => id === sourceId))) return;
    const actor = { kind: 'system' as const, dealerId: payment.dealerId };
    for (const entry of missingReversalEntries(payment, posted, reversals)) {
      await post(context, entry);
      const action =
        entry.status === 'refund_failed' ? 'subscription.refund-failed' : 'subscription.refunded';
      await noteSubscription({ ...context, actor }, action, full);
    }
  });
  return reversals;
}

async function tellOfFailure(
  context: Context,
  full: FullSubscription,
  invoice: Invoice,
): Promise<void> {
  const { dealerId, status } = full.subscription;
  await noteSubscription(
    { ...context, actor: { kind: 'system', dealerId } },
    'subscription.payment-failed',
    full,
  );
  // A first payment can't be made up, so the subscription ends with a mail of its own.
  if (invoice.isFirst || status === 'cancelled') return;
  await mailPaymentFailed(context, full);
  await mailDealer(context, 'renewal-failed', full, invoice.gross - invoice.discount);
}

/** Gives the invoice as the provider has it, whether or not it could be posted. */
export async function postInvoice(
  services: Services,
  invoiceId: string,
): Promise<Invoice | undefined> {
  const invoice = await (await chooseProvider(services)).subscriptions.readInvoice(invoiceId);
  const id = invoice && invoice.state !== 'open' && (await subscriptionOf(services, invoice));
  if (!id) return invoice;

  await inTransaction(services, async (context) => {
    const full = await lockSubscription(context.db, id);
    const isKnown = (await context.db.$count(payments, eq(payments.sourceId, invoiceId))) > 0;
    if (isKnown && invoice.state === 'failed') return;
    const plan = await findPlan(context.db, invoice.planId ?? offeredPlanId(full.subscription));
    await post(context, invoiceEntry(full.subscription, invoiceId, invoice, plan));
    if (invoice.state === 'failed') await tellOfFailure(context, full, invoice);
  });
  // A refund's news can overtake the invoice's, and then found no payment to take back.
  if (invoice.chargeId) await postReversals(services, invoice.chargeId);
  return invoice;
}
