import type Stripe from 'stripe';
import type {
  RunningSubscription,
  SignupRequest,
  SubscriptionChange,
  Subscriptions,
} from '../billing';
import { ensureCoupon, ensureProduct, planOfProduct } from './catalogue';
import type { StripeApi } from './client';
import { readInvoice, termsOf } from './invoices';
import { readReversals, sendRefund } from './refunds';
import { expireSession, openSession, readSession } from './sessions';
import { CARD_CHANGE_FIELD, expanded, idOf, SIGNUP_FIELD, toDate } from './values';

const STATES: Record<string, RunningSubscription['state']> = {
  active: 'active',
  trialing: 'active',
  canceled: 'cancelled',
  incomplete_expired: 'cancelled',
};
const MONTHLY = { currency: 'usd', recurring: { interval: 'month' } } as const;

function itemOf({ id, items }: Stripe.Subscription): Stripe.SubscriptionItem {
  const [item] = items.data;
  if (!item) throw new Error(`The subscription ${id} has no item`);
  return item;
}

function describe(subscription: Stripe.Subscription): RunningSubscription {
  const { id, status, payment_settings } = subscription;
  const { quantity, price, current_period_end } = itemOf(subscription);
  const state = STATES[status] ?? 'past_due';
  const invoice = expanded(subscription.latest_invoice);
  const next = {
    cameras: Math.max(quantity ?? 1, 1),
    unitPrice: price.unit_amount ?? 0,
    planId: planOfProduct(idOf(price.product)),
  };
  return {
    id,
    state,
    next,
    billed: (invoice && termsOf(invoice)) ?? next,
    isEnding: subscription.cancel_at_period_end || subscription.cancel_at !== null,
    startedAt: toDate(subscription.start_date),
    periodEnd: toDate(subscription.ended_at ?? current_period_end),
    payUrl: state === 'past_due' ? (invoice?.hosted_invoice_url ?? null) : null,
    hasFailedFirstPayment:
      invoice?.billing_reason === 'subscription_create' && invoice.status === 'void',
    // An incomplete subscription takes no changes.
    needsUpdate:
      status !== 'incomplete' &&
      payment_settings?.save_default_payment_method !== 'on_subscription',
  };
}

function signupParams({
  key,
  planName,
  unitPrice,
  cameras,
  coupon,
  email,
  origin,
}: SignupRequest): Stripe.Checkout.SessionCreateParams {
  return {
    mode: 'subscription',
    customer_email: email,
    line_items: [
      {
        quantity: cameras,
        price_data: { ...MONTHLY, unit_amount: unitPrice, product_data: { name: planName } },
      },
    ],
    discounts: coupon && [{ coupon: coupon.id }],
    metadata: { [SIGNUP_FIELD]: key, ...origin },
    subscription_data: { metadata: { [SIGNUP_FIELD]: key } },
  };
}

async function update(
  stripe: Stripe,
  id: string,
  { cameras, plan, isEnding }: SubscriptionChange,
): Promise<void> {
  const subscription = await stripe.subscriptions.retrieve(id);
  const item = itemOf(subscription);
  // Otherwise the card that pays an overdue invoice is used once, and the old one fails again.
  const params: Stripe.SubscriptionUpdateParams = {
    payment_settings: { save_default_payment_method: 'on_subscription' },
  };
  if (cameras ?? plan) {
    const price_data = plan && {
      ...MONTHLY,
      unit_amount: plan.unitPrice,
      product: await ensureProduct(stripe, plan),
    };
    // A new price would reset the quantity to 1.
    params.items = [{ id: item.id, quantity: cameras ?? item.quantity, price_data }];
    params.proration_behavior = 'none';
  }
  // Stripe's dashboard can cancel by date instead.
  const endsByDate = subscription.cancel_at !== null && !subscription.cancel_at_period_end;
  if (isEnding === false && endsByDate) params.cancel_at = '';
  else params.cancel_at_period_end = isEnding;
  await stripe.subscriptions.update(id, params);
}

export function stripeSubscriptions(api: StripeApi): Subscriptions {
  const { stripe } = api;
  return {
    async openSignup(request) {
      if (request.coupon) await ensureCoupon(stripe, request.coupon);
      return openSession(api, request, signupParams(request));
    },

    expireSignup: (id) => expireSession(api, id),

    async read(signupId) {
      const session = await readSession(api, signupId, 'subscription.latest_invoice');
      const subscription = expanded(session?.subscription);
      if (subscription) return describe(subscription);
      return !session || session.status === 'expired' ? { state: 'expired' } : { state: 'open' };
    },

    update: (id, change) => update(stripe, id, change),
    endNow: async (id) => void (await stripe.subscriptions.cancel(id)),

    // Not Stripe's customer portal: it sets the customer's card, which the subscription's overrides.
    async openCardChange(request) {
      const { customer } = await stripe.subscriptions.retrieve(request.id);
      return openSession(api, request, {
        mode: 'setup',
        currency: 'usd',
        customer: idOf(customer) ?? undefined,
        metadata: { [CARD_CHANGE_FIELD]: request.key },
      });
    },

    async applyCardChange(id, pageId) {
      const setup = expanded((await readSession(api, pageId, 'setup_intent'))?.setup_intent);
      const card = setup?.status === 'succeeded' ? idOf(setup.payment_method) : null;
      if (card) await stripe.subscriptions.update(id, { default_payment_method: card });
      return card !== null;
    },

    readInvoice: (id) => readInvoice(stripe, id),
    refund: (refund) => sendRefund(api, { charge: refund.chargeId }, refund),
    readReversals: (charge) => readReversals(api, { charge }),
  };
}
