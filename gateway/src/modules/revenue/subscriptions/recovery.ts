import { LIVE_STATUSES } from '@portal/shared-contracts/revenue';
import { id as anId } from '@portal/shared-contracts/schema';
import { and, eq, inArray, ne } from 'drizzle-orm';
import type { Db, Services } from '../../../platform';
import { customers } from '../../customers';
import { chooseProvider } from '../../payments';
import type { Invoice, RunningSubscription } from '../../payments';
import { paymentAccounts, plans, promotionCodes, signups, subscriptions } from '../tables';
import { syncSubscription } from './subscription-sync';

type NewSubscription = typeof subscriptions.$inferInsert & { id: string };

/** Undefined for a key that isn't ours, such as another installation's on the same Stripe account. */
export async function subscriptionIdOf(db: Db, signupKey: string): Promise<string | undefined> {
  if (!anId.safeParse(signupKey).success) return undefined;
  return (await db.select().from(signups).where(eq(signups.id, signupKey)))[0]?.subscriptionId;
}

/** A customer has one live subscription. An offer makes way, and one that is billed doesn't. */
async function makeRoomFor(
  services: Services,
  { id, customerId }: NewSubscription,
): Promise<boolean> {
  const { db } = services.database;
  const isAnother = and(
    eq(subscriptions.customerId, customerId),
    ne(subscriptions.id, id),
    inArray(subscriptions.status, LIVE_STATUSES),
  );
  for (const other of await db.select().from(subscriptions).where(isAnother)) {
    await db.update(signups).set({ isAbandoned: true }).where(eq(signups.subscriptionId, other.id));
    await syncSubscription.run(other, services);
  }
  await db
    .update(subscriptions)
    .set({ status: 'withdrawn', isEnding: true })
    .where(and(isAnother, eq(subscriptions.status, 'offered')));
  return (await db.$count(subscriptions, isAnother)) === 0;
}

async function store(
  services: Services,
  subscription: NewSubscription,
  signup: { id: string; providerId: string },
  running: RunningSubscription,
): Promise<void> {
  const { id, dealerId, codeId, createdAt } = subscription;
  const { startedAt, periodEnd, state, hasFailedFirstPayment } = running;
  // As an offer, it starts as any other does. Else it is only there for its payments.
  const goesOn = state !== 'cancelled' && (await makeRoomFor(services, subscription));
  const standing = goesOn
    ? ({ status: 'offered' } as const)
    : ({ status: 'cancelled', providerId: running.id, startedAt, periodEnd } as const);
  const ended = hasFailedFirstPayment ? 'expired' : 'complete';
  const paid = { ...signup, state: goesOn ? 'open' : ended } as const;

  await services.database.db.transaction(async (db) => {
    await db
      .insert(subscriptions)
      .values({ ...subscription, ...standing })
      .onConflictDoUpdate({ target: subscriptions.id, set: standing });
    await db.update(signups).set({ state: 'expired' }).where(eq(signups.subscriptionId, id));
    await db
      .insert(signups)
      .values({ ...paid, dealerId, subscriptionId: id, codeId, createdAt })
      .onConflictDoUpdate({ target: signups.id, set: paid });
  });
  await syncSubscription.run({ id }, services);
}

/** Rebuilds a sign-up from the provider's record, if its customer, plan and account are here. */
async function recover(services: Services, invoice: Invoice): Promise<string | undefined> {
  const { db } = services.database;
  const provider = await chooseProvider(services);
  const signup = await provider.history?.findSignup(invoice.subscriptionId);
  const { subscriptionId: id, customerId, planId, codeId } = signup ?? {};
  if (!signup || !id || !customerId || !planId) return undefined;

  const [owner] = await db
    .select({ dealerId: customers.dealerId, providerId: subscriptions.providerId })
    .from(customers)
    .innerJoin(paymentAccounts, eq(paymentAccounts.dealerId, customers.dealerId))
    .innerJoin(plans, eq(plans.id, planId))
    .leftJoin(subscriptions, eq(subscriptions.id, id))
    .where(eq(customers.id, customerId));
  if (!owner) return undefined;
  // The offer was taken again after the restore.
  if (owner.providerId) return id;

  const running = await provider.subscriptions.read(signup.id);
  if (!('id' in running)) return undefined;
  const hasCode = codeId && (await db.$count(promotionCodes, eq(promotionCodes.id, codeId))) > 0;
  const { cameras, unitPrice: price } = running.billed;
  const subscription: NewSubscription = {
    id,
    dealerId: owner.dealerId,
    customerId,
    planId,
    codeId: hasCode ? codeId : null,
    status: 'offered',
    price,
    cameras,
    nextCameras: cameras,
    createdAt: running.startedAt,
  };
  await store(services, subscription, { id: invoice.signupKey, providerId: signup.id }, running);
  return id;
}

/** The invoice's subscription, brought up to date. A restore may have lost it, or its sign-up. */
export async function subscriptionOf(
  services: Services,
  invoice: Invoice,
): Promise<string | undefined> {
  const { db } = services.database;
  const id = await subscriptionIdOf(db, invoice.signupKey);
  // The invoice's news can overtake the subscription's own.
  if (id) await syncSubscription.run({ id }, services);
  const [started] = await db
    .select()
    .from(subscriptions)
    .where(eq(subscriptions.providerId, invoice.subscriptionId));
  return started?.id ?? recover(services, invoice);
}
