// Owns the payment providers: Stripe, and the sandbox that stands in for it.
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
  Subscriptions,
} from './billing';
export { chooseProvider, paymentMode } from './choose-provider';
export { onPaymentEvent } from './events';
export { CHECKOUT_LIFETIME_MS } from './provider';
export type { CheckoutRequest, CheckoutStatus, PaymentProvider, ProviderName } from './provider';
export { paymentsFeature } from './routes';
