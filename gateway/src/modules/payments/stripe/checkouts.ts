import type Stripe from 'stripe';
import type { Checkouts, CheckoutStatus } from '../provider';
import { stripeLocale } from './values';

const FAILED_INTENTS = ['requires_payment_method', 'canceled'];

function statusOf(session: Stripe.Checkout.Session): CheckoutStatus {
  const intent = typeof session.payment_intent === 'object' ? session.payment_intent : null;
  if (session.payment_status === 'paid' && intent) return { state: 'paid', paymentId: intent.id };
  if (session.status === 'expired') return { state: 'expired' };
  // A declined card can be tried again on an open page. A bank debit fails after it has closed.
  const hasFailed = session.status === 'complete' && FAILED_INTENTS.includes(intent?.status ?? '');
  return { state: hasFailed ? 'failed' : 'open' };
}

export function stripeCheckouts(stripe: Stripe): Checkouts {
  const { sessions } = stripe.checkout;
  return {
    async open({ key, title, lines, language, returnUrl }) {
      const { id, url } = await sessions.create(
        {
          mode: 'payment',
          client_reference_id: key,
          locale: stripeLocale(language),
          line_items: lines.map(({ name, quantity, unitPrice }) => ({
            quantity,
            price_data: { currency: 'usd', unit_amount: unitPrice, product_data: { name } },
          })),
          payment_intent_data: { description: title },
          success_url: returnUrl,
          cancel_url: returnUrl,
        },
        { idempotencyKey: key },
      );
      if (!url) throw new Error(`Stripe gave no page for the checkout ${id}`);
      return { id, url };
    },

    read: async (id) => statusOf(await sessions.retrieve(id, { expand: ['payment_intent'] })),

    async expire(id) {
      if ((await sessions.retrieve(id)).status === 'open') await sessions.expire(id);
    },

    async refund({ key, paymentId, amount }) {
      // Stripe forgets an idempotency key after a day, and our retries go on for longer.
      for await (const earlier of stripe.refunds.list({ payment_intent: paymentId })) {
        if (earlier.metadata?.key === key) return;
      }
      await stripe.refunds.create(
        { payment_intent: paymentId, amount, metadata: { key } },
        { idempotencyKey: key },
      );
    },
  };
}
