import { HOUR_MS } from '@portal/shared-contracts/rules';
import { and, eq, inArray, isNull, lt, lte, or } from 'drizzle-orm';
import type { Task } from '../../platform';
import { CHECKOUT_LIFETIME_MS } from '../payments';
import { settleTransfer } from './ledger/transfers';
import { syncSubscription } from './subscriptions/subscription-sync';
import { promotionCodes, signups, transfers } from './tables';

/**
 * A job gives up after about a day, and a failed account can refuse transfers for longer. This also
 * ends a sign-up whose expiry went unreported, or whose code has passed its last day.
 */
export const catchUpRevenue: Task = {
  name: 'catch-up-revenue',
  everyMs: HOUR_MS,
  async run(services) {
    const { db } = services.database;
    const logFailure = (err: unknown): void =>
      services.log.warn({ err }, 'the payment provider refused overdue work');

    for (const unsent of await db.select().from(transfers).where(isNull(transfers.providerId)))
      await settleTransfer.run(unsent, services).catch(logFailure);

    const now = services.clock();
    const longAgo = new Date(now.getTime() - CHECKOUT_LIFETIME_MS);
    const expiredCodes = db
      .select({ id: promotionCodes.id })
      .from(promotionCodes)
      .where(lte(promotionCodes.expiresAt, now));
    const isStale = or(lt(signups.createdAt, longAgo), inArray(signups.codeId, expiredCodes));
    const stale = await db
      .update(signups)
      .set({ isAbandoned: true })
      .where(and(eq(signups.state, 'open'), isStale))
      .returning({ id: signups.subscriptionId });
    for (const subscription of stale)
      await syncSubscription.run(subscription, services).catch(logFailure);
  },
};
