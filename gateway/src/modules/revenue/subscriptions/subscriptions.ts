import { LIVE_STATUSES } from '@portal/shared-contracts/revenue';
import type { AuthoredContext, Router } from '../../../platform';
import { lockCustomer } from '../../customers';
import { findAccount } from '../account/account';
import { findPlan } from '../plans/plans';
import {
  accountNotActive,
  alreadySubscribed,
  cancelledByCustomer,
  customerNotActive,
  notEnabled,
  nothingToRemind,
  notResumable,
  notRunning,
  planRetired,
} from '../refusals';
import { subscriptions } from '../tables';
import { mailDealer } from './dealer-mails';
import {
  mailCamerasChanged,
  mailEnding,
  mailOffer,
  mailPaymentFailed,
  mailPlanProposed,
  mailResumed,
  mailResumeInvitation,
} from './mails';
import { abandonSignup } from './signups';
import {
  hasNextCycle,
  lockSubscription,
  nextPlanOf,
  NO_PROPOSAL,
  noteSubscription,
  proposalOf,
  readSubscription,
  resumableBy,
  saveSubscription,
} from './subscription-records';
import type { FullSubscription } from './subscription-records';
import { changeTerms } from './subscription-sync';

export async function cancelSubscription(
  context: AuthoredContext,
  full: FullSubscription,
): Promise<void> {
  const { db, actor } = context;
  const { id, status, isEnding } = full.subscription;
  if (isEnding || !LIVE_STATUSES.includes(status)) return;
  const cancelledBy = 'kind' in actor && actor.kind === 'customer' ? 'customer' : 'dealer';
  await changeTerms(context, full.subscription, 'ending', {
    isEnding: true,
    cancelledBy,
    ...NO_PROPOSAL,
  });

  if (status === 'offered') {
    // With a payment page open, the offer stands until the provider says that nobody paid.
    if (full.signup) await abandonSignup(context, full);
    else await saveSubscription(db, id, { status: 'withdrawn' });
    await noteSubscription(context, 'subscription.withdrawn', full);
    return;
  }
  await noteSubscription(context, 'subscription.cancelled', full);
  await mailEnding(context, full);
  if (cancelledBy === 'customer') await mailDealer(context, 'cancelled', full);
}

export async function resumeSubscription(
  context: AuthoredContext,
  full: FullSubscription,
): Promise<void> {
  await changeTerms(context, full.subscription, 'ending', { isEnding: false, cancelledBy: null });
  await noteSubscription(context, 'subscription.resumed', full);
  await mailResumed(context, full, nextPlanOf(full));
}

export function handleSubscriptions(router: Router): void {
  router.handle('POST /cf/v1/dealer-management/subscriptions', async (context) => {
    const { db, body, actor, now } = context;
    const customer = await lockCustomer(context, body.customer_id);
    const account = await findAccount(db, actor.dealerId);
    if (!account?.enabledAt) throw notEnabled();
    if (account.state !== 'active') throw accountNotActive();
    if (customer.stage !== 'complete') throw customerNotActive();
    const plan = await findPlan(db, body.plan_id);
    if (plan.isRetired) throw planRetired();

    const [offer] = await db
      .insert(subscriptions)
      .values({
        dealerId: actor.dealerId,
        customerId: customer.id,
        planId: plan.id,
        status: 'offered',
        price: plan.price,
        cameras: body.cameras,
        nextCameras: body.cameras,
        createdAt: now,
      })
      .onConflictDoNothing()
      .returning();
    if (!offer) throw alreadySubscribed();
    const full = await readSubscription(db, offer.id);
    await mailOffer(context, full);
    await noteSubscription(context, 'subscription.offered', full);
    return offer;
  });

  router.handle('POST /cf/v1/dealer-management/subscriptions/{id}/remind', async (context) => {
    const full = await lockSubscription(context.db, context.params.id);
    const { status, isEnding } = full.subscription;
    const proposal = proposalOf(full);
    if (status === 'past_due') await mailPaymentFailed(context, full);
    else if (proposal) await mailPlanProposed(context, full, proposal);
    else if (resumableBy(full.subscription, context.now) === 'customer')
      await mailResumeInvitation(context, full, nextPlanOf(full));
    else if (status === 'offered' && !isEnding) await mailOffer(context, full);
    else throw nothingToRemind();
    await noteSubscription(context, 'subscription.reminded', full);
    return {};
  });

  router.handle('PUT /cf/v1/dealer-management/subscriptions/{id}/cameras', async (context) => {
    const { db, params, body } = context;
    const { subscription } = await lockSubscription(db, params.id);
    const { id, nextCameras } = subscription;
    if (!hasNextCycle(subscription)) throw notRunning();
    if (body.cameras === nextCameras) return {};

    await changeTerms(context, subscription, 'cameras', { nextCameras: body.cameras });
    const changed = await readSubscription(db, id);
    await mailCamerasChanged(context, changed, nextPlanOf(changed));
    await noteSubscription(context, 'subscription.cameras-changed', changed);
    return {};
  });

  router.handle('POST /cf/v1/dealer-management/subscriptions/{id}/resume', async (context) => {
    const full = await lockSubscription(context.db, context.params.id);
    if (hasNextCycle(full.subscription)) return {};
    const side = resumableBy(full.subscription, context.now);
    if (side === 'customer') throw cancelledByCustomer();
    if (side !== 'dealer') throw notResumable();
    await resumeSubscription(context, full);
    return {};
  });

  router.handle('POST /cf/v1/dealer-management/subscriptions/{id}/cancel', async (context) => {
    await cancelSubscription(context, await lockSubscription(context.db, context.params.id));
    return {};
  });
}
