import type { Language } from '@portal/shared-contracts/i18n';
import { DAY_MS } from '@portal/shared-contracts/rules';
import type { Billing, BillingEvent, HostedPage, Keyed, Reversal } from './billing';
import type { History } from './history';

export type ProviderName = 'sandbox' | 'stripe';

/** How long a hosted payment page stays open. */
export const CHECKOUT_LIFETIME_MS = DAY_MS;

export interface CheckoutRequest extends Keyed {
  /** Shown to the payer, such as an order's number. */
  title: string;
  lines: { name: string; quantity: number; unitPrice: number }[];
  language: Language;
  /** Where the payer goes afterwards, whether or not they paid. */
  returnUrl: string;
}

export type CheckoutStatus =
  { state: 'open' | 'failed' | 'expired' } | { state: 'paid'; paymentId: string };

/** One-time payments on the provider's own page, so that no card number reaches us. */
export interface Checkouts {
  open: (request: CheckoutRequest) => Promise<HostedPage>;
  read: (id: string) => Promise<CheckoutStatus>;
  /** Stops an open checkout from being paid, and leaves any other as it is. */
  expire: (id: string) => Promise<void>;
  refund: (refund: Keyed & { paymentId: string; amount: number }) => Promise<void>;
  readReversals: (paymentId: string) => Promise<Reversal[]>;
}

/**
 * Amounts are US cents. Never call a provider inside a transaction: a real one is slow, and the
 * sandbox needs the database's only connection.
 */
export interface PaymentProvider extends Billing {
  name: ProviderName;
  /** No real money moves. */
  isTest: boolean;
  checkouts: Checkouts;
  /** The sandbox has none: its books and its events are in our own database. */
  history?: History;
}

/**
 * News from a provider. It comes repeated and out of order, so it only names what changed, and its
 * handler asks the provider how that stands now.
 */
export type PaymentEvent =
  | { type: 'checkout.changed'; checkoutId: string }
  | { type: 'payment.changed'; paymentId: string }
  | BillingEvent;

/** What has gone back to the payer. */
export const returnedBy = (reversals: Reversal[]): number =>
  reversals.reduce((sum, { amount, hasFailed }) => sum + (hasFailed ? 0 : amount), 0);

export const checkoutTotal = ({ lines }: Pick<CheckoutRequest, 'lines'>): number =>
  lines.reduce((sum, line) => sum + line.quantity * line.unitPrice, 0);
