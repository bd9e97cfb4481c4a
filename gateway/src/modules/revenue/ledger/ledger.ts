import { id as anId } from '@portal/shared-contracts/schema';
import { eq } from 'drizzle-orm';
import { announce, only } from '../../../platform';
import type { Context, Db, Services } from '../../../platform';
import { chooseProvider } from '../../payments';
import { mailDealerRenewalFailed } from '../subscriptions/dealer-mails';
import { mailPaymentFailed } from '../subscriptions/mails';
import {
  lockSubscription,
  noteSubscription,
  saveSubscription,
} from '../subscriptions/subscription-records';
import { syncSubscription } from '../subscriptions/subscription-sync';
import { paymentAccounts, payments, signups, transfers } from '../tables';
import { invoiceEntry, monthOf, reversalEntry } from './entries';
import type { Entry } from './entries';
import { settleTransfer } from './transfers';

const inTransaction = (
  { database, config, jobs, clock }: Services,
  step: (context: Context) => Promise<void>,
): Promise<void> => database.db.transaction((db) => step({ db, config, jobs, now: clock() }));

/** Dated now, however late the news came, so a past month never changes. False for a repeat. */
async function post({ db, jobs, now }: Context, entry: Entry): Promise<boolean> {
  const { dealerId, customerId } = entry;
  const { timeZone } = only(
    await db.select().from(paymentAccounts).where(eq(paymentAccounts.dealerId, dealerId)),
  );
  const [row] = await db
    .insert(payments)
    .values({ ...entry, postedAt: now, month: monthOf(now, timeZone) })
    .onConflictDoNothing()
    .returning();
  if (!row) return false;
  if (row.dealerNet !== 0) {
    await db.insert(transfers).values({ paymentId: row.id, dealerId });
    await jobs.enqueue(db, settleTransfer, { paymentId: row.id });
  }
  await announce(db, { topic: 'revenue', dealerId, customerId });
  return true;
}

/** Undefined for a key that isn't ours, such as another installation's on the same Stripe account. */
export async function subscriptionIdOf(db: Db, signupKey: string): Promise<string | undefined> {
  if (!anId.safeParse(signupKey).success) return undefined;
  return (await db.select().from(signups).where(eq(signups.id, signupKey)))[0]?.subscriptionId;
}

export async function postReversals(services: Services, chargeId: string): Promise<void> {
  const [payment] = await services.database.db
    .select()
    .from(payments)
    .where(eq(payments.chargeId, chargeId));
  if (!payment) return;
  const reversals = await (await chooseProvider(services)).subscriptions.readReversals(chargeId);

  await inTransaction(services, async (context) => {
    const full = await lockSubscription(context.db, payment.subscriptionId);
    const earlier = await context.db
      .select()
      .from(payments)
      .where(eq(payments.parentId, payment.id));
    const actor = { kind: 'system' as const, dealerId: payment.dealerId };
    let refunded = earlier.reduce((sum, row) => sum + row.refunded, 0);
    for (const reversal of reversals) {
      const entry = reversalEntry(payment, reversal, refunded);
      if (!(await post(context, entry))) continue;
      refunded += entry.refunded;
      await noteSubscription({ ...context, actor }, 'subscription.refunded', full);
    }
  });
}

export async function postInvoice(services: Services, invoiceId: string): Promise<void> {
  const invoice = await (await chooseProvider(services)).subscriptions.readInvoice(invoiceId);
  const id = invoice && (await subscriptionIdOf(services.database.db, invoice.signupKey));
  if (!id || invoice.state === 'open') return;
  // The invoice's news can overtake the subscription's own.
  await syncSubscription.run({ id }, services);

  await inTransaction(services, async (context) => {
    const full = await lockSubscription(context.db, id);
    const { subscription, plan } = full;
    if (!subscription.providerId)
      throw new Error(`The invoice ${invoiceId} has no subscription yet`);
    const isKnown = (await context.db.$count(payments, eq(payments.sourceId, invoiceId))) > 0;
    if (isKnown && invoice.state === 'failed') return;
    await post(context, invoiceEntry(subscription, invoiceId, invoice, plan.platformRateBps));
    if (isKnown) return;

    const cameras = invoice.cameras > 0 ? invoice.cameras : subscription.cameras;
    await saveSubscription(context.db, id, { cameras });
    if (invoice.state === 'failed') {
      const actor = { kind: 'system' as const, dealerId: subscription.dealerId };
      await noteSubscription({ ...context, actor }, 'subscription.payment-failed', full);
      await mailPaymentFailed(context, full, cameras);
      await mailDealerRenewalFailed(context, full, invoice.gross - invoice.discount);
    }
  });
  // So can a refund's, which then found no payment to take back.
  if (invoice.chargeId) await postReversals(services, invoice.chargeId);
}
