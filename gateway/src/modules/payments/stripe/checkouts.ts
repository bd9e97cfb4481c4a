import type Stripe from 'stripe';
import type { Checkouts, CheckoutStatus } from '../provider';
import type { StripeApi } from './client';
import { readReversals, sendRefund } from './refunds';
import { expireSession, openSession, readSession } from './sessions';
import { expanded } from './values';

const FAILED_INTENTS = ['requires_payment_method', 'canceled'];

function statusOf(session: Stripe.Checkout.Session): CheckoutStatus {
  const intent = expanded(session.payment_intent);
  if (session.payment_status === 'paid' && intent) return { state: 'paid', paymentId: intent.id };
  if (session.status === 'expired') return { state: 'expired' };
  // A declined card can be tried again on an open page. A bank debit fails after it has closed.
  const hasFailed = session.status === 'complete' && FAILED_INTENTS.includes(intent?.status ?? '');
  return { state: hasFailed ? 'failed' : 'open' };
}

export const stripeCheckouts = (api: StripeApi): Checkouts => ({
  open: (request) =>
    openSession(api, request, {
      mode: 'payment',
      line_items: request.lines.map(({ name, quantity, unitPrice }) => ({
        quantity,
        price_data: { currency: 'usd', unit_amount: unitPrice, product_data: { name } },
      })),
      payment_intent_data: { description: request.title },
    }),

  async read(id) {
    const session = await readSession(api, id, 'payment_intent');
    return session ? statusOf(session) : { state: 'expired' };
  },

  expire: (id) => expireSession(api, id),
  refund: (refund) => sendRefund(api, { payment_intent: refund.paymentId }, refund),
  readReversals: (paymentId) => readReversals(api, { payment_intent: paymentId }),
});
