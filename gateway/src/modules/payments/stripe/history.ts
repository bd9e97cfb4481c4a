import type Stripe from 'stripe';
import type { History, Transfer } from '../history';
import { signupOf } from './invoices';
import { fromDispute, fromRefund } from './refunds';
import { createdSince, expanded, idOf } from './values';

const fromTransfer = ({
  id,
  metadata,
  destination,
  amount,
  amount_reversed,
}: Stripe.Transfer): Transfer => ({
  id,
  key: metadata.key,
  accountId: idOf(destination),
  net: amount - amount_reversed,
});

const paymentOf = ({ charge, payment_intent }: Stripe.Refund | Stripe.Dispute) => ({
  chargeId: idOf(charge),
  paymentId: idOf(payment_intent),
});

export const stripeHistory = (stripe: Stripe): History => ({
  async *checkouts(since) {
    const complete = stripe.checkout.sessions.list({ ...createdSince(since), status: 'complete' });
    for await (const { id, mode, payment_status, client_reference_id } of complete)
      if (mode === 'payment' && payment_status === 'paid' && client_reference_id) yield id;
  },

  async readCheckout(id) {
    const session = await stripe.checkout.sessions.retrieve(id, { expand: ['payment_intent'] });
    return {
      key: session.client_reference_id ?? '',
      title: expanded(session.payment_intent)?.description ?? id,
      amount: session.amount_total ?? 0,
    };
  },

  async *invoices(since) {
    for await (const invoice of stripe.invoices.list(createdSince(since))) {
      const { id, total, status, attempt_count } = invoice;
      const signup = signupOf(invoice);
      const isPaid = status === 'paid';
      if (signup && (isPaid || attempt_count > 0))
        yield { id, total, isPaid, subscriptionId: signup.subscriptionId };
    }
  },

  async *reversals(since) {
    for await (const refund of stripe.refunds.list(createdSince(since)))
      yield { ...fromRefund(refund), ...paymentOf(refund) };
    for await (const dispute of stripe.disputes.list(createdSince(since))) {
      const lost = fromDispute(dispute);
      if (lost) yield { ...lost, ...paymentOf(dispute) };
    }
  },

  async *transfers(since) {
    for await (const transfer of stripe.transfers.list(createdSince(since)))
      yield fromTransfer(transfer);
  },

  readTransfer: async (id) => fromTransfer(await stripe.transfers.retrieve(id)),

  async findSignup(subscription) {
    const [session] = (await stripe.checkout.sessions.list({ subscription })).data;
    return session && { ...session.metadata, id: session.id };
  },
});
