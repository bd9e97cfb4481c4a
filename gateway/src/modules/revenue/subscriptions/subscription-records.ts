import type { ActivityAction } from '@portal/shared-contracts/activity';
import { BILLED_STATUSES, coversCycle, quote } from '@portal/shared-contracts/revenue';
import type { Discount } from '@portal/shared-contracts/revenue';
import { and, eq, ne, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { DateTime } from 'luxon';
import { found, only } from '../../../platform';
import type { AuthoredContext, Db } from '../../../platform';
import { customers } from '../../customers';
import { noteRevenueChange } from '../changes';
import { couponOf } from '../codes/codes';
import { pricingOf } from '../plans/plans';
import { plans, promotionCodes, signups, subscriptions } from '../tables';
import type { CodeRecord, PlanRecord, SignupRecord, SubscriptionRecord } from '../tables';
import { EVENT_OF_ACTION, publishSubscriptions } from './webhooks';

export interface FullSubscription {
  subscription: SubscriptionRecord;
  customer: typeof customers.$inferSelect;
  plan: PlanRecord;
  /** From the next cycle. */
  nextPlan: PlanRecord;
  proposedPlan: PlanRecord | null;
  /** The sign-up that is open or went through. */
  signup: SignupRecord | null;
  code: CodeRecord | null;
}

const nextPlans = alias(plans, 'next_plans');
const proposedPlans = alias(plans, 'proposed_plans');

export const selectSubscriptions = (db: Db, where: SQL | undefined) =>
  db
    .select({
      subscription: subscriptions,
      customer: customers,
      plan: plans,
      nextPlan: nextPlans,
      proposedPlan: proposedPlans,
      signup: signups,
      code: promotionCodes,
    })
    .from(subscriptions)
    .innerJoin(customers, eq(customers.id, subscriptions.customerId))
    .innerJoin(plans, eq(plans.id, subscriptions.planId))
    .innerJoin(
      nextPlans,
      eq(nextPlans.id, sql`coalesce(${subscriptions.nextPlanId}, ${subscriptions.planId})`),
    )
    .leftJoin(proposedPlans, eq(proposedPlans.id, subscriptions.proposedPlanId))
    .leftJoin(
      signups,
      and(eq(signups.subscriptionId, subscriptions.id), ne(signups.state, 'expired')),
    )
    .leftJoin(promotionCodes, eq(promotionCodes.id, signups.codeId))
    .where(where);

export async function readSubscription(db: Db, id: string): Promise<FullSubscription> {
  return only(await selectSubscriptions(db, eq(subscriptions.id, id)));
}

/** Every change to a subscription, its sign-ups or its payments takes this lock first. */
export async function lockSubscription(db: Db, id: string): Promise<FullSubscription> {
  found(await db.select().from(subscriptions).where(eq(subscriptions.id, id)).for('update'));
  return readSubscription(db, id);
}

export async function saveSubscription(
  db: Db,
  id: string,
  changes: Partial<SubscriptionRecord>,
): Promise<void> {
  await db.update(subscriptions).set(changes).where(eq(subscriptions.id, id));
}

export async function saveSignup(
  db: Db,
  id: string,
  changes: Partial<SignupRecord>,
): Promise<void> {
  await db.update(signups).set(changes).where(eq(signups.id, id));
}

export async function noteSubscription(
  context: AuthoredContext,
  action: ActivityAction,
  { subscription, customer }: FullSubscription,
): Promise<void> {
  const target = { id: subscription.id, name: customer.name, customerId: customer.id };
  await noteRevenueChange(context, action, target);
  const event = EVENT_OF_ACTION[action];
  if (event) await publishSubscriptions(context, event, [subscription]);
}

export const NO_PROPOSAL = { proposedPlanId: null, proposedPrice: null };

export const offeredPlanId = (subscription: SubscriptionRecord): string =>
  subscription.offeredPlanId ?? subscription.planId;

export const nextPrice = (subscription: SubscriptionRecord): number =>
  subscription.nextPrice ?? subscription.price;

export const hasNextCycle = ({ status, isEnding }: SubscriptionRecord): boolean =>
  BILLED_STATUSES.includes(status) && !isEnding;

/** Neither side can undo what the other decided. One cancelled at the provider is the customer's. */
export function resumableBy(
  { status, isEnding, periodEnd, cancelledBy }: SubscriptionRecord,
  now: Date,
): 'dealer' | 'customer' | null {
  const isRunningOut = isEnding && BILLED_STATUSES.includes(status) && periodEnd && periodEnd > now;
  return isRunningOut ? (cancelledBy ?? 'customer') : null;
}

export interface PricedPlan {
  plan: PlanRecord;
  price: number;
}

export const nextPlanOf = ({ subscription, nextPlan }: FullSubscription): PricedPlan => ({
  plan: nextPlan,
  price: nextPrice(subscription),
});

export function proposalOf({ subscription, proposedPlan }: FullSubscription): PricedPlan | null {
  const { proposedPrice: price } = subscription;
  if (!proposedPlan || price === null || !hasNextCycle(subscription)) return null;
  return { plan: proposedPlan, price };
}

export const isSamePlan = (one: PricedPlan, other: PricedPlan | null): boolean =>
  one.plan.id === other?.plan.id && one.price === other.price;

/** An archived code closes the payment pages that were opened with it. */
export const isSignupClosing = ({ signup, code }: FullSubscription): boolean =>
  signup?.state === 'open' && (signup.isAbandoned || Boolean(code?.archivedAt));

/** The discount on the next invoice; for an offer, the first. */
export function nextDiscount({ subscription, code }: FullSubscription): Discount | undefined {
  const { startedAt, periodEnd } = subscription;
  const utc = (moment: Date): DateTime => DateTime.fromJSDate(moment, { zone: 'utc' });
  const cycle =
    startedAt && periodEnd ? Math.round(utc(periodEnd).diff(utc(startedAt), 'months').months) : 0;
  return code && coversCycle(code, cycle) ? couponOf(code) : undefined;
}

export function nextAmount(full: FullSubscription, { plan, price } = nextPlanOf(full)): number {
  return quote(pricingOf(plan, price), full.subscription.nextCameras, nextDiscount(full)).charged;
}
