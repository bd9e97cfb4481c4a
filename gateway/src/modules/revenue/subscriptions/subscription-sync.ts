import { eq } from 'drizzle-orm';
import { announce } from '../../../platform';
import type { Context, Db, Job, Services } from '../../../platform';
import { chooseProvider } from '../../payments';
import type { RunningSubscription, Subscriptions } from '../../payments';
import { couponOf } from '../codes/codes';
import { signups } from '../tables';
import type { SignupRecord } from '../tables';
import { mailStarted } from './mails';
import {
  isSignupClosing,
  lockSubscription,
  noteSubscription,
  readSubscription,
  saveSubscription,
} from './subscription-records';
import type { FullSubscription } from './subscription-records';

/** Where the provider sends the customer back to. It holds no token, since the provider stores it. */
export const RESULT_PATH = '/pages/subscription-result';

export async function saveSignup(
  db: Db,
  id: string,
  changes: Partial<SignupRecord>,
): Promise<void> {
  await db.update(signups).set(changes).where(eq(signups.id, id));
}

async function openAtProvider(
  { config, database }: Services,
  provider: Subscriptions,
  { subscription, plan, customer, code }: FullSubscription,
  key: string,
): Promise<string> {
  const { id, url } = await provider.openSignup({
    key,
    planName: plan.name[customer.lang],
    unitPrice: subscription.price,
    cameras: subscription.cameras,
    coupon: code ? couponOf(code) : undefined,
    email: customer.email,
    language: customer.lang,
    returnUrl: `${config.PUBLIC_URL}${RESULT_PATH}/${key}`,
  });
  await saveSignup(database.db, key, { providerId: id, url, isStalled: false });
  return id;
}

async function pushChanges(
  provider: Subscriptions,
  { subscription: wanted }: FullSubscription,
  { id, cameras, isEnding }: RunningSubscription,
): Promise<void> {
  if (wanted.nextCameras !== cameras) {
    const key = `cameras-${wanted.id}-${wanted.revision}-from-${cameras}`;
    await provider.setCameras({ key, id, cameras: wanted.nextCameras });
  }
  if (wanted.isEnding && !isEnding) await provider.endAfterPeriod({ key: `end-${wanted.id}`, id });
}

/** Opens or closes the payment page as needed, and reads how the subscription stands. */
async function exchangeWithProvider(
  services: Services,
  known: FullSubscription,
  signup: SignupRecord,
): Promise<{ standing: Awaited<ReturnType<Subscriptions['read']>>; now: Date }> {
  const provider = (await chooseProvider(services)).subscriptions;
  const isClosing = isSignupClosing(known);
  const signupId =
    signup.providerId ??
    (isClosing ? null : await openAtProvider(services, provider, known, signup.id));
  if (signupId && isClosing) await provider.expireSignup(signupId);
  const now = services.clock();
  const standing = signupId ? await provider.read(signupId) : ({ state: 'expired' } as const);
  if (standing.state === 'active' || standing.state === 'past_due')
    await pushChanges(provider, known, standing);
  return { standing, now };
}

async function applyExpiry(
  { db }: Context,
  full: FullSubscription,
  signupId: string,
): Promise<void> {
  await saveSignup(db, signupId, { state: 'expired' });
  if (full.subscription.isEnding)
    await saveSubscription(db, full.subscription.id, { status: 'withdrawn' });
}

async function applyRunning(
  context: Context,
  full: FullSubscription,
  signup: SignupRecord,
  running: RunningSubscription,
): Promise<void> {
  const { id, status, dealerId, isEnding, syncedAt } = full.subscription;
  // A slow answer must not replace a later one.
  if (status === 'cancelled' || (syncedAt && syncedAt > context.now)) return;
  await saveSubscription(context.db, id, {
    providerId: running.id,
    status: running.state,
    codeId: signup.codeId,
    isEnding: isEnding || running.isEnding,
    startedAt: running.startedAt,
    periodEnd: running.periodEnd,
    payUrl: running.payUrl,
    syncedAt: context.now,
  });
  if (status === 'offered') {
    await saveSignup(context.db, signup.id, { state: 'complete' });
    const actor = { kind: 'customer' as const, dealerId, name: full.customer.contactName };
    await noteSubscription({ ...context, actor }, 'subscription.started', full);
    await mailStarted(context, full);
  }
  if (running.state === 'cancelled')
    await noteSubscription(
      { ...context, actor: { kind: 'system', dealerId } },
      'subscription.ended',
      full,
    );
}

/**
 * Makes the provider and our record agree: sends it what we want changed, and stores how the
 * subscription stands there. Every request and every event ends in this, so their order is of no account.
 */
export const syncSubscription = {
  name: 'sync-subscription',
  async run({ id }, services) {
    const { config, jobs, database } = services;
    const known = await readSubscription(database.db, id);
    const { signup } = known;
    if (!signup) return;

    const { standing, now } = await exchangeWithProvider(services, known, signup).catch(
      async (error: unknown) => {
        if (signup.state === 'open') await saveSignup(database.db, signup.id, { isStalled: true });
        throw error;
      },
    );
    if (standing.state === 'open') return;

    await database.db.transaction(async (db) => {
      const context = { db, now, config, jobs };
      const full = await lockSubscription(db, id);
      if (full.signup?.id !== signup.id) return;
      if (standing.state === 'expired') await applyExpiry(context, full, signup.id);
      else await applyRunning(context, full, signup, standing);
      const { dealerId, customerId } = full.subscription;
      await announce(db, { topic: 'revenue', dealerId, customerId });
    });
  },
} satisfies Job<{ id: string }>;
