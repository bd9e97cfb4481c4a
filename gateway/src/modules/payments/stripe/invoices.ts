import type Stripe from 'stripe';
import type { Invoice, Reversal, Subscriptions } from '../billing';
import { expanded, findByKey, idOf, SIGNUP_FIELD } from './values';

function chargeOf({ payments }: Stripe.Invoice): string | null {
  const payment = payments?.data.find(({ status }) => status === 'paid')?.payment;
  return idOf(payment?.charge ?? expanded(payment?.payment_intent)?.latest_charge);
}

function stateOf({ status, attempt_count }: Stripe.Invoice): Invoice['state'] {
  if (status === 'paid') return 'paid';
  return attempt_count > 0 ? 'failed' : 'open';
}

export function stripeInvoices(
  stripe: Stripe,
): Pick<Subscriptions, 'readInvoice' | 'refund' | 'readReversals'> {
  return {
    async readInvoice(id) {
      const invoice = await stripe.invoices.retrieve(id, {
        expand: ['payments.data.payment.payment_intent'],
      });
      const signupKey = invoice.parent?.subscription_details?.metadata?.[SIGNUP_FIELD];
      if (!signupKey) return undefined;
      return {
        signupKey,
        state: stateOf(invoice),
        cameras: invoice.lines.data[0]?.quantity ?? 0,
        gross: invoice.subtotal,
        discount: (invoice.total_discount_amounts ?? []).reduce((sum, d) => sum + d.amount, 0),
        chargeId: chargeOf(invoice),
      };
    },

    async refund({ key, chargeId: charge, amount }) {
      if (await findByKey(stripe.refunds.list({ charge }), key)) return;
      await stripe.refunds.create({ charge, amount, metadata: { key } }, { idempotencyKey: key });
    },

    async readReversals(charge) {
      const reversals: Reversal[] = [];
      // Stripe lists the newest first.
      for await (const { id, amount, status, metadata } of stripe.refunds.list({ charge }))
        if (status === 'succeeded')
          reversals.unshift({ id, amount, kind: 'refund', key: metadata?.key });
      for await (const { id, amount, status } of stripe.disputes.list({ charge }))
        if (status === 'lost') reversals.push({ id, amount, kind: 'dispute' });
      return reversals;
    },
  };
}
