// Owns the payment providers: Stripe, and the sandbox that stands in for it, and reconciling with them.
import { addCatalogue } from '../../platform';
import * as locales from './locales';

declare module '../../platform' {
  interface Catalogues {
    payments: typeof locales;
  }
}
addCatalogue('payments', locales);

export type {
  AccountStanding,
  Invoice,
  Reversal,
  RunningSubscription,
  SubscriptionChange,
  Subscriptions,
} from './billing';
export { chooseProvider, paymentMode } from './choose-provider';
export { onPaymentEvent } from './events';
export type { History, Transfer } from './history';
export { CHECKOUT_LIFETIME_MS, returnedBy } from './provider';
export type { CheckoutRequest, CheckoutStatus, PaymentProvider, ProviderName } from './provider';
export { catchUp, mismatch, reasonOf } from './reconciliation/mismatches';
export { reconcilers } from './reconciliation/reconcile';
export type { Reconciler } from './reconciliation/reconcile';
export { paymentsFeature } from './routes';
