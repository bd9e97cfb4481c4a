import type Stripe from 'stripe';
import type { Keyed, Reversal } from '../billing';
import type { StripeApi } from './client';
import { findIn, PAGE } from './values';

type Payment = { charge: string } | { payment_intent: string };

export const fromRefund = ({ id, amount, status, metadata }: Stripe.Refund): Reversal => ({
  id,
  amount,
  kind: 'refund',
  key: metadata?.key,
  hasFailed: status === 'failed' || status === 'canceled',
});

export const fromDispute = ({ id, amount, status }: Stripe.Dispute): Reversal | undefined =>
  status === 'lost' ? { id, amount, kind: 'dispute', hasFailed: false } : undefined;

export async function sendRefund(
  { stripe: { refunds }, writeOnce }: StripeApi,
  payment: Payment,
  { key, amount }: Keyed & { amount: number },
): Promise<void> {
  await writeOnce<Stripe.Refund>({
    key,
    movesMoney: true,
    find: () =>
      findIn(refunds.list({ ...PAGE, ...payment }), ({ metadata }) => metadata?.key === key),
    send: (options) => refunds.create({ ...payment, amount, metadata: { key } }, options),
  });
}

export async function readReversals({ stripe }: StripeApi, payment: Payment): Promise<Reversal[]> {
  const reversals: Reversal[] = [];
  // Stripe lists the newest first.
  for await (const refund of stripe.refunds.list({ ...PAGE, ...payment }))
    reversals.unshift(fromRefund(refund));
  for await (const dispute of stripe.disputes.list({ ...PAGE, ...payment })) {
    const lost = fromDispute(dispute);
    if (lost) reversals.push(lost);
  }
  return reversals;
}
