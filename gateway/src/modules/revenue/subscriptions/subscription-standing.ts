// Stores how a subscription stands at the provider, under the subscription's lock.
import type { AuthoredContext } from '../../../platform';
import type { RunningSubscription } from '../../payments';
import { subscriptions } from '../tables';
import type { SignupRecord, SubscriptionRecord } from '../tables';
import { mailDealer } from './dealer-mails';
import { mailFirstPaymentFailed, mailStarted } from './mails';
import {
  nextPlanOf,
  noteSubscription,
  offeredPlanId,
  saveSignup,
  saveSubscription,
} from './subscription-records';
import type { FullSubscription } from './subscription-records';

export async function applyExpiry(
  context: AuthoredContext,
  full: FullSubscription,
  signup: SignupRecord,
): Promise<void> {
  const { db, now } = context;
  const { id, status, isEnding } = full.subscription;
  if (signup.state === 'open') {
    await saveSignup(db, signup.id, { state: 'expired' });
    if (isEnding) await saveSubscription(db, id, { status: 'withdrawn' });
  } else if (status !== 'cancelled') {
    // It was a test, and payments are now real.
    await saveSubscription(db, id, { status: 'cancelled', periodEnd: now, payUrl: null });
    await noteSubscription(context, 'subscription.ended', full);
  }
}

/** Nothing was paid, so the code is free again, and the customer can take the offer another way. */
async function offerAgain(
  context: AuthoredContext,
  full: FullSubscription,
  signup: SignupRecord,
): Promise<void> {
  const { db, now } = context;
  const { dealerId, customerId, nextCameras: cameras, isEnding } = full.subscription;
  const offer = nextPlanOf(full);
  await saveSignup(db, signup.id, { state: 'expired' });
  if (isEnding) return;
  await db.insert(subscriptions).values({
    dealerId,
    customerId,
    planId: offer.plan.id,
    price: offer.price,
    cameras,
    nextCameras: cameras,
    status: 'offered',
    createdAt: now,
  });
  await mailFirstPaymentFailed(context, full, offer);
  await mailDealer(context, 'first-payment-failed', full);
}

/** The provider's terms for the next cycle, but for those that it has yet to hear of. */
function nextTerms(
  subscription: SubscriptionRecord,
  { next, isEnding }: RunningSubscription,
): Partial<SubscriptionRecord> {
  const { unsent, cancelledBy } = subscription;
  const nextPlanId = next.planId ?? offeredPlanId(subscription);
  return {
    ...(!unsent.includes('cameras') && { nextCameras: next.cameras }),
    ...(!unsent.includes('plan') && { nextPlanId, nextPrice: next.unitPrice }),
    ...(!unsent.includes('ending') && { isEnding, cancelledBy: isEnding ? cancelledBy : null }),
  };
}

export async function applyRunning(
  context: AuthoredContext,
  full: FullSubscription,
  signup: SignupRecord,
  running: RunningSubscription,
): Promise<void> {
  const { subscription } = full;
  const { id, status, dealerId, syncedAt } = subscription;
  // A slow answer must not replace a later one.
  if (status === 'cancelled' || (syncedAt && syncedAt > context.now)) return;
  await saveSubscription(context.db, id, {
    ...nextTerms(subscription, running),
    providerId: running.id,
    status: running.state,
    codeId: signup.codeId,
    offeredPlanId: offeredPlanId(subscription),
    planId: running.billed.planId ?? offeredPlanId(subscription),
    price: running.billed.unitPrice,
    cameras: running.billed.cameras,
    startedAt: running.startedAt,
    periodEnd: running.periodEnd,
    payUrl: running.payUrl,
    syncedAt: context.now,
  });
  if (status === 'offered' && !running.hasFailedFirstPayment) {
    await saveSignup(context.db, signup.id, { state: 'complete' });
    const actor = { kind: 'customer' as const, dealerId, name: full.customer.contactName };
    await noteSubscription({ ...context, actor }, 'subscription.started', full);
    await mailStarted(context, full);
  }
  if (running.state === 'cancelled') await noteSubscription(context, 'subscription.ended', full);
  if (running.hasFailedFirstPayment) await offerAgain(context, full, signup);
}
