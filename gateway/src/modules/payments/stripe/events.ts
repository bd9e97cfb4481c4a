import type Stripe from 'stripe';
import { z } from 'zod';
import type { PaymentEvent } from '../provider';
import { CARD_CHANGE_FIELD, SIGNUP_FIELD } from './values';

const stripeId = z.string().regex(/^[\w-]{1,255}$/);
const ourKey = z.uuid().optional().catch(undefined);

/** All that we take from an event's object. These fields are the same in every API version. */
const eventObject = z.object({
  id: stripeId,
  charge: stripeId.nullish(),
  payment_intent: stripeId.nullish(),
  metadata: z.object({ [SIGNUP_FIELD]: ourKey, [CARD_CHANGE_FIELD]: ourKey }).nullish(),
});
type Reader = (object: z.output<typeof eventObject>) => PaymentEvent[];

const ofSubscription: Reader = ({ metadata }) => {
  const signupKey = metadata?.[SIGNUP_FIELD];
  return signupKey ? [{ type: 'subscription.changed', signupKey }] : [];
};

const ofSession: Reader = (session) => {
  const key = session.metadata?.[CARD_CHANGE_FIELD];
  if (key) return [{ type: 'card.changed', key }];
  if (session.metadata?.[SIGNUP_FIELD]) return ofSubscription(session);
  return [{ type: 'checkout.changed', checkoutId: session.id }];
};

const ofInvoice: Reader = ({ id }) => [{ type: 'invoice.changed', invoiceId: id }];

/** The ledger knows a payment by its charge, and an order by its payment intent. */
const ofReversal: Reader = ({ charge, payment_intent }) => [
  ...(charge ? [{ type: 'charge.changed', chargeId: charge } as const] : []),
  ...(payment_intent ? [{ type: 'payment.changed', paymentId: payment_intent } as const] : []),
];

const READERS = new Map<Stripe.Event.Type, Reader>([
  ['checkout.session.completed', ofSession],
  ['checkout.session.expired', ofSession],
  ['checkout.session.async_payment_succeeded', ofSession],
  ['checkout.session.async_payment_failed', ofSession],
  ['customer.subscription.created', ofSubscription],
  ['customer.subscription.updated', ofSubscription],
  ['customer.subscription.deleted', ofSubscription],
  ['invoice.paid', ofInvoice],
  ['invoice.payment_failed', ofInvoice],
  ['invoice.voided', ofInvoice],
  ['refund.created', ofReversal],
  ['refund.updated', ofReversal],
  ['refund.failed', ofReversal],
  ['charge.dispute.closed', ofReversal],
]);

export const EVENT_TYPES = [...READERS.keys()];

export const ACCOUNT_EVENT_TYPES: Stripe.V2.Core.EventNotification['type'][] = [
  'v2.core.account.closed',
  'v2.core.account[requirements].updated',
  'v2.core.account[configuration.recipient].capability_status_updated',
];

const snapshotEvent = z.object({ data: z.object({ object: eventObject }) });
const thinEvent = z.object({ related_object: z.object({ id: stripeId }) });

/** None for a type that we don't follow, and undefined for one that we do but can't read. */
export function toPaymentEvents(event: Stripe.Event | null): PaymentEvent[] | undefined {
  if (!event) return undefined;
  const read = READERS.get(event.type);
  if (!read) return [];
  const object = snapshotEvent.safeParse(event).data?.data.object;
  return object && read(object);
}

export function toAccountEvents(
  event: Stripe.V2.Core.EventNotification,
): PaymentEvent[] | undefined {
  if (!ACCOUNT_EVENT_TYPES.includes(event.type)) return [];
  const account = thinEvent.safeParse(event).data?.related_object;
  return account && [{ type: 'account.changed', accountId: account.id }];
}
