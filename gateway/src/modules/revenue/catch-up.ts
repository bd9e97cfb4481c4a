import { HOUR_MS } from '@portal/shared-contracts/rules';
import { and, eq, isNull, lt } from 'drizzle-orm';
import type { Task } from '../../platform';
import { CHECKOUT_LIFETIME_MS } from '../payments';
import { settleTransfer } from './ledger/transfers';
import { syncSubscription } from './subscriptions/subscription-sync';
import { signups, transfers } from './tables';

/**
 * A job gives up after about a day, and a failed account can refuse transfers for longer. This also
 * frees the code of a sign-up whose expiry went unreported.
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

    const longAgo = new Date(services.clock().getTime() - CHECKOUT_LIFETIME_MS);
    const stale = await db
      .update(signups)
      .set({ isAbandoned: true })
      .where(and(eq(signups.state, 'open'), lt(signups.createdAt, longAgo)))
      .returning({ id: signups.subscriptionId });
    for (const subscription of stale)
      await syncSubscription.run(subscription, services).catch(logFailure);
  },
};
