import { fitsDealerShare } from '@portal/shared-contracts/revenue';
import { and, desc, eq, isNull } from 'drizzle-orm';
import type { Context, Wording } from '../../../platform';
import { codeStatus } from '../codes/code-list';
import { couponOf, lockCodeNamed } from '../codes/codes';
import { pricingOf } from '../plans/plans';
import { promotionCodes, signups } from '../tables';
import { saveSignup } from './subscription-records';
import type { FullSubscription } from './subscription-records';
import { syncSubscription } from './subscription-sync';

/** Reserves one use of the code and asks for a payment page, or says what is wrong with the code. */
export async function startSignup(
  context: Context,
  { subscription, plan }: FullSubscription,
  typed: string,
): Promise<Wording | undefined> {
  const { db, jobs, now } = context;
  const { id, dealerId, price, cameras } = subscription;
  const code = typed ? await lockCodeNamed(context, dealerId, typed) : undefined;
  if (typed && !code) return 'revenue:codes.unknown';
  if (code && code.status !== 'active') return `revenue:codes.inactive.${code.status}`;
  if (code?.maxRedemptions && code.uses + code.reserved >= code.maxRedemptions)
    return 'revenue:codes.all-reserved';
  if (code && !fitsDealerShare(pricingOf(plan, price), cameras, couponOf(code)))
    return 'revenue:codes.too-large-for-subscription';

  await db
    .insert(signups)
    .values({ dealerId, subscriptionId: id, codeId: code?.id, state: 'open', createdAt: now });
  await jobs.enqueue(db, syncSubscription, { id });
  return undefined;
}

/** Closes the payment page. If the customer has just paid on it, that stands. */
export async function abandonSignup(
  { db, jobs }: Context,
  { signup }: FullSubscription,
): Promise<void> {
  if (signup?.state !== 'open') return;
  await saveSignup(db, signup.id, { isAbandoned: true, isStalled: false });
  await jobs.enqueue(db, syncSubscription, { id: signup.subscriptionId });
}

/**
 * Ends a sign-up for which the provider gave no page, and says whether it did. A new try needs a
 * new sign-up, because a provider may repeat its failure for the same key.
 */
export async function dropStalledSignup({ db }: Context, id: string): Promise<boolean> {
  const dropped = await db
    .update(signups)
    .set({ state: 'expired' })
    .where(and(eq(signups.id, id), eq(signups.isStalled, true), isNull(signups.url)))
    .returning();
  return dropped.length > 0;
}

/** The code that the customer typed last, and why it can't be redeemed, if it no longer can. */
export async function findLapsedCode(
  { db, now }: Context,
  subscriptionId: string,
): Promise<{ code: string; problem: Wording } | undefined> {
  const [last] = await db
    .select({ code: promotionCodes.code, status: codeStatus(now) })
    .from(signups)
    .leftJoin(promotionCodes, eq(promotionCodes.id, signups.codeId))
    .where(eq(signups.subscriptionId, subscriptionId))
    .orderBy(desc(signups.createdAt))
    .limit(1);
  if (!last?.code || last.status === 'active') return undefined;
  return { code: last.code, problem: `revenue:codes.inactive.${last.status}` };
}
