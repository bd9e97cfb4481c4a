import type Stripe from 'stripe';
import type { Invoice, Terms } from '../billing';
import { planOfProduct } from './catalogue';
import { expanded, idOf, SIGNUP_FIELD } from './values';

/** Undefined for an invoice that isn't from one of our sign-ups. */
export function signupOf({
  parent,
}: Stripe.Invoice): Pick<Invoice, 'signupKey' | 'subscriptionId'> | undefined {
  const signupKey = parent?.subscription_details?.metadata?.[SIGNUP_FIELD];
  const subscriptionId = idOf(parent?.subscription_details?.subscription);
  return signupKey && subscriptionId ? { signupKey, subscriptionId } : undefined;
}

/** The operator can add other lines in Stripe's dashboard. */
export function termsOf({ lines }: Stripe.Invoice): Terms | undefined {
  const line = lines.data.find(
    ({ parent }) => parent?.subscription_item_details?.proration === false,
  );
  if (!line?.quantity) return undefined;
  return {
    cameras: line.quantity,
    unitPrice: Math.round(line.amount / line.quantity),
    planId: planOfProduct(line.pricing?.price_details?.product),
  };
}

function stateOf({ status, attempt_count, payments }: Stripe.Invoice): Invoice['state'] {
  if (status === 'paid') return 'paid';
  const isOnItsWay = payments?.data.some(
    ({ payment }) => expanded(payment.payment_intent)?.status === 'processing',
  );
  return attempt_count > 0 && !isOnItsWay ? 'failed' : 'open';
}

export async function readInvoice(stripe: Stripe, id: string): Promise<Invoice | undefined> {
  const invoice = await stripe.invoices.retrieve(id, {
    expand: ['payments.data.payment.payment_intent'],
  });
  const signup = signupOf(invoice);
  if (!signup) return undefined;
  const paid = invoice.payments?.data.find(({ status }) => status === 'paid');
  const chargeId = idOf(
    paid?.payment.charge ?? expanded(paid?.payment.payment_intent)?.latest_charge,
  );
  const terms = termsOf(invoice);
  return {
    ...signup,
    state: stateOf(invoice),
    isFirst: invoice.billing_reason === 'subscription_create',
    cameras: terms?.cameras ?? 0,
    planId: terms?.planId,
    gross: invoice.subtotal,
    discount: (invoice.total_discount_amounts ?? []).reduce((sum, { amount }) => sum + amount, 0),
    collected: chargeId ? (paid?.amount_paid ?? 0) : 0,
    chargeId,
  };
}
