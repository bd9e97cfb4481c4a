import { announce } from '../../../platform';
import type { Context, Job, Services } from '../../../platform';
import { chooseProvider } from '../../payments';
import type { RunningSubscription, SubscriptionChange, Subscriptions } from '../../payments';
import { couponOf } from '../codes/codes';
import type { SignupRecord, SubscriptionRecord, Term } from '../tables';
import {
  isSignupClosing,
  lockSubscription,
  nextPrice,
  offeredPlanId,
  readSubscription,
  saveSignup,
  saveSubscription,
} from './subscription-records';
import type { FullSubscription } from './subscription-records';
import { applyExpiry, applyRunning } from './subscription-standing';

type Standing = Awaited<ReturnType<Subscriptions['read']>>;

/** Where the provider sends the customer back to. It holds no token, since the provider stores it. */
export const RESULT_PATH = '/pages/subscription-result';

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
    origin: {
      subscriptionId: subscription.id,
      customerId: customer.id,
      planId: plan.id,
      codeId: code?.id,
    },
  });
  await saveSignup(database.db, key, { providerId: id, url, isStalled: false });
  return id;
}

/** Undefined when the provider has it all, as after a call whose answer was lost. */
function unsentChange(
  { subscription, nextPlan, customer: { lang } }: FullSubscription,
  { next, isEnding }: RunningSubscription,
): SubscriptionChange | undefined {
  const { unsent, nextCameras } = subscription;
  const plan = {
    id: nextPlan.id,
    name: nextPlan.name[lang],
    unitPrice: nextPrice(subscription),
    language: lang,
  };
  const hasPlan =
    (next.planId ?? offeredPlanId(subscription)) === plan.id && next.unitPrice === plan.unitPrice;
  const change: SubscriptionChange = {};
  if (unsent.includes('cameras') && nextCameras !== next.cameras) change.cameras = nextCameras;
  if (unsent.includes('plan') && !hasPlan) change.plan = plan;
  if (unsent.includes('ending') && subscription.isEnding !== isEnding)
    change.isEnding = subscription.isEnding;
  return Object.keys(change).length > 0 ? change : undefined;
}

/** False if the provider needed to hear nothing. */
async function pushChanges(
  provider: Subscriptions,
  known: FullSubscription,
  standing: Standing,
): Promise<boolean> {
  if (standing.state !== 'active' && standing.state !== 'past_due') return false;
  const change = unsentChange(known, standing);
  if (standing.hasFailedFirstPayment) await provider.endNow(standing.id);
  else if (change || standing.needsUpdate) await provider.update(standing.id, change ?? {});
  else return false;
  return true;
}

/** Opens or closes the payment page as needed, and reads how the subscription stands. */
async function exchangeWithProvider(
  services: Services,
  known: FullSubscription,
  signup: SignupRecord,
): Promise<{ standing: Standing; now: Date }> {
  const provider = (await chooseProvider(services)).subscriptions;
  const isClosing = isSignupClosing(known);
  const signupId =
    signup.providerId ??
    (isClosing ? null : await openAtProvider(services, provider, known, signup.id));
  if (!signupId) return { standing: { state: 'expired' }, now: services.clock() };
  if (isClosing) await provider.expireSignup(signupId);

  const read = async () => ({ now: services.clock(), standing: await provider.read(signupId) });
  const first = await read();
  return (await pushChanges(provider, known, first.standing)) ? read() : first;
}

/** What was sent is confirmed, unless a newer change may have reached the provider before it. */
async function confirmSent(
  { db, jobs }: Context,
  sent: SubscriptionRecord,
  { id, revision, unsent }: SubscriptionRecord,
): Promise<void> {
  if (revision === sent.revision) return saveSubscription(db, id, { unsent: [] });
  await saveSubscription(db, id, { unsent: [...new Set([...unsent, ...sent.unsent])] });
  await jobs.enqueue(db, syncSubscription, { id });
}

/**
 * Makes the provider and our record agree: sends it what we want changed, and stores how the
 * subscription stands there. Every request and every event ends in this, so their order is of no account.
 */
export const syncSubscription: Omit<Job<{ id: string }>, 'run'> & {
  run: (data: { id: string }, services: Services) => Promise<void>;
} = {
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
      const actor = { kind: 'system', dealerId: known.subscription.dealerId } as const;
      const context = { db, now, config, jobs, actor };
      const locked = await lockSubscription(db, id);
      if (locked.signup?.id !== signup.id) return;
      if (standing.state === 'expired') await applyExpiry(context, locked, locked.signup);
      else {
        await confirmSent(context, known.subscription, locked.subscription);
        await applyRunning(context, await readSubscription(db, id), signup, standing);
      }
      const { dealerId, customerId } = locked.subscription;
      await announce(db, { topic: 'revenue', dealerId, customerId });
    });
  },
};

/** Stores a change of terms, for a job to tell the provider of. */
export async function changeTerms(
  { db, jobs }: Context,
  { id, unsent, revision }: SubscriptionRecord,
  term: Term,
  changes: Partial<SubscriptionRecord>,
): Promise<void> {
  await saveSubscription(db, id, {
    ...changes,
    unsent: [...new Set([...unsent, term])],
    revision: revision + 1,
  });
  await jobs.enqueue(db, syncSubscription, { id });
}
