import type Stripe from 'stripe';
import type { RunningSubscription, SignupRequest, Subscriptions } from '../billing';
import { stripeCheckouts } from './checkouts';
import { stripeInvoices } from './invoices';
import { expanded, SIGNUP_FIELD, stripeLocale, toDate } from './values';

const STATES: Record<string, RunningSubscription['state']> = {
  active: 'active',
  trialing: 'active',
  canceled: 'cancelled',
  incomplete_expired: 'cancelled',
};

function itemOf({ id, items }: Stripe.Subscription): Stripe.SubscriptionItem {
  const [item] = items.data;
  if (!item) throw new Error(`The subscription ${id} has no item`);
  return item;
}

function describe(subscription: Stripe.Subscription): RunningSubscription {
  const item = itemOf(subscription);
  const state = STATES[subscription.status] ?? 'past_due';
  const invoice = state === 'past_due' ? expanded(subscription.latest_invoice) : undefined;
  return {
    id: subscription.id,
    state,
    cameras: item.quantity ?? 1,
    isEnding: subscription.cancel_at_period_end || subscription.cancel_at !== null,
    startedAt: toDate(subscription.start_date),
    periodEnd: toDate(subscription.ended_at ?? item.current_period_end),
    payUrl: invoice?.hosted_invoice_url ?? null,
  };
}

/** A code gets its coupon when it is first redeemed, so an unused one leaves nothing at Stripe. */
async function ensureCoupon(
  stripe: Stripe,
  { id, amount_off, percent_off, duration, months }: NonNullable<SignupRequest['coupon']>,
): Promise<void> {
  try {
    await stripe.coupons.create(
      {
        id,
        duration,
        duration_in_months: months ?? undefined,
        ...(amount_off ? { amount_off, currency: 'usd' } : { percent_off: percent_off ?? 0 }),
      },
      { idempotencyKey: `coupon-${id}` },
    );
  } catch (error) {
    if ((error as { code?: string }).code !== 'resource_already_exists') throw error;
  }
}

export function stripeSubscriptions(stripe: Stripe): Subscriptions {
  const { sessions } = stripe.checkout;
  return {
    ...stripeInvoices(stripe),

    async openSignup({ key, planName, unitPrice, cameras, coupon, email, language, returnUrl }) {
      if (coupon) await ensureCoupon(stripe, coupon);
      const metadata = { [SIGNUP_FIELD]: key };
      const { id, url } = await sessions.create(
        {
          mode: 'subscription',
          customer_email: email,
          locale: stripeLocale(language),
          line_items: [
            {
              quantity: cameras,
              price_data: {
                currency: 'usd',
                unit_amount: unitPrice,
                recurring: { interval: 'month' },
                product_data: { name: planName },
              },
            },
          ],
          discounts: coupon && [{ coupon: coupon.id }],
          metadata,
          subscription_data: { metadata },
          success_url: returnUrl,
          cancel_url: returnUrl,
        },
        { idempotencyKey: key },
      );
      if (!url) throw new Error(`Stripe gave no page for the sign-up ${id}`);
      return { id, url };
    },

    expireSignup: stripeCheckouts(stripe).expire,

    async read(signupId) {
      const session = await sessions.retrieve(signupId, {
        expand: ['subscription.latest_invoice'],
      });
      const subscription = expanded(session.subscription);
      if (subscription) return describe(subscription);
      return session.status === 'expired' ? { state: 'expired' } : { state: 'open' };
    },

    async setCameras({ key, id, cameras }) {
      const item = itemOf(await stripe.subscriptions.retrieve(id));
      await stripe.subscriptions.update(
        id,
        { items: [{ id: item.id, quantity: cameras }], proration_behavior: 'none' },
        { idempotencyKey: key },
      );
    },

    async endAfterPeriod({ key, id }) {
      await stripe.subscriptions.update(
        id,
        { cancel_at_period_end: true },
        { idempotencyKey: key },
      );
    },
  };
}
