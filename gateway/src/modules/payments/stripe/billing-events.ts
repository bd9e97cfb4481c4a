import type Stripe from 'stripe';
import type { BillingEvent } from '../billing';
import { idOf, SIGNUP_FIELD } from './values';

export function toBillingEvent(event: Stripe.Event): BillingEvent | undefined {
  switch (event.type) {
    case 'checkout.session.completed':
    case 'checkout.session.expired':
    case 'customer.subscription.created':
    case 'customer.subscription.updated':
    case 'customer.subscription.deleted': {
      const signupKey = event.data.object.metadata?.[SIGNUP_FIELD];
      return signupKey ? { type: 'subscription.changed', signupKey } : undefined;
    }
    case 'invoice.paid':
    case 'invoice.payment_failed':
      return { type: 'invoice.changed', invoiceId: event.data.object.id };
    case 'refund.created':
    case 'refund.updated':
    case 'charge.dispute.closed': {
      const chargeId = idOf(event.data.object.charge);
      return chargeId ? { type: 'charge.changed', chargeId } : undefined;
    }
    default:
      return undefined;
  }
}

export function toAccountEvent(
  notification: Stripe.V2.Core.EventNotification,
): BillingEvent | undefined {
  switch (notification.type) {
    case 'v2.core.account.closed':
    case 'v2.core.account[requirements].updated':
    case 'v2.core.account[configuration.recipient].capability_status_updated':
      return { type: 'account.changed', accountId: notification.related_object.id };
    default:
      return undefined;
  }
}
