import { BILLED_STATUSES } from '@portal/shared-contracts/revenue';
import { and, eq, inArray, lt, lte, ne, or } from 'drizzle-orm';
import type { Services } from '../../../platform';
import { catchUp, CHECKOUT_LIFETIME_MS } from '../../payments';
import type { Reconciler } from '../../payments';
import { syncAccount } from '../account/account';
import { syncCardChange } from '../subscriptions/card-changes';
import { syncSubscription } from '../subscriptions/subscription-sync';
import { cardChanges, paymentAccounts, promotionCodes, signups, subscriptions } from '../tables';

export const reconcileAccounts: Reconciler = async (services, { isDeep }) => {
  const due = await services.database.db
    .select({ id: paymentAccounts.providerId })
    .from(paymentAccounts)
    .where(isDeep ? undefined : eq(paymentAccounts.state, 'pending'));
  await catchUp(
    services,
    'account',
    due.map(({ id }) => id),
    (id) => syncAccount(services, id),
  );
};

/** Those that are a day old, or whose code has passed its last day. */
async function abandonStaleSignups({ database: { db }, clock }: Services): Promise<void> {
  const now = clock();
  const longAgo = new Date(now.getTime() - CHECKOUT_LIFETIME_MS);
  const expiredCodes = db
    .select({ id: promotionCodes.id })
    .from(promotionCodes)
    .where(lte(promotionCodes.expiresAt, now));
  const isStale = or(lt(signups.createdAt, longAgo), inArray(signups.codeId, expiredCodes));
  await db
    .update(signups)
    .set({ isAbandoned: true })
    .where(and(eq(signups.state, 'open'), isStale));
}

/** Each hour, those that are waiting for something. Each day, all that are billed. */
export const reconcileSubscriptions: Reconciler = async (services, { isDeep }) => {
  const { db } = services.database;
  await abandonStaleSignups(services);
  const signingUp = db
    .select({ id: signups.subscriptionId })
    .from(signups)
    .where(eq(signups.state, 'open'));
  const changingCard = db.select({ id: cardChanges.subscriptionId }).from(cardChanges);
  const isWaiting = or(
    lte(subscriptions.periodEnd, services.clock()),
    ne(subscriptions.unsent, []),
  );
  const due = await db
    .select({ id: subscriptions.id })
    .from(subscriptions)
    .where(
      or(
        inArray(subscriptions.id, signingUp),
        inArray(subscriptions.id, changingCard),
        and(inArray(subscriptions.status, BILLED_STATUSES), isDeep ? undefined : isWaiting),
      ),
    );

  await catchUp(
    services,
    'subscription',
    due.map(({ id }) => id),
    async (id) => {
      await syncSubscription.run({ id }, services);
      const [change] = await db
        .select()
        .from(cardChanges)
        .where(eq(cardChanges.subscriptionId, id));
      if (change) await syncCardChange.run(change, services);
    },
  );
};
