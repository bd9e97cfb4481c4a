import type { Language } from '@portal/shared-contracts/i18n';
import type { AccountState, Coupon, Requirement } from '@portal/shared-contracts/revenue';

/** Every write carries a key of ours. A provider that sees it again does nothing new. */
export interface Keyed {
  key: string;
}

export interface AccountStanding {
  state: Exclude<AccountState, 'none'>;
  requirements: Requirement[];
}

/** A dealer's account at the provider, into which its earnings go. */
export interface Accounts {
  create: (account: Keyed & { name: string; email: string }) => Promise<string>;
  read: (id: string) => Promise<AccountStanding>;
  /** A link that works once, so it is never stored or asked for with a key. */
  link: (id: string, to: 'onboarding' | 'dashboard', returnUrl: string) => Promise<string>;
}

export interface SignupRequest extends Keyed {
  planName: string;
  unitPrice: number;
  cameras: number;
  /** Its id is ours. The code's name never reaches the provider, where all dealers would share it. */
  coupon?: Coupon & { id: string };
  email: string;
  language: Language;
  returnUrl: string;
}

export interface RunningSubscription {
  state: 'active' | 'past_due' | 'cancelled';
  id: string;
  /** What the next invoice will be for. */
  cameras: number;
  isEnding: boolean;
  startedAt: Date;
  periodEnd: Date;
  /** Where the customer can settle a failed payment. */
  payUrl: string | null;
}

export interface Invoice {
  /** The key of the sign-up that it comes from. */
  signupKey: string;
  state: 'open' | 'failed' | 'paid';
  cameras: number;
  gross: number;
  discount: number;
  /** None when no card was charged: nothing was due, or it was settled some other way. */
  chargeId: string | null;
}

/** Money that went back to the customer. */
export interface Reversal extends Partial<Keyed> {
  id: string;
  kind: 'refund' | 'dispute';
  amount: number;
}

export interface Subscriptions {
  /** Opens the provider's page on which the customer subscribes. */
  openSignup: (request: SignupRequest) => Promise<{ id: string; url: string }>;
  /** Stops an open sign-up from being paid, and leaves any other as it is. */
  expireSignup: (signupId: string) => Promise<void>;
  read: (
    signupId: string,
  ) => Promise<{ state: 'open' } | { state: 'expired' } | RunningSubscription>;
  /** From the next cycle, with no proration. */
  setCameras: (change: Keyed & { id: string; cameras: number }) => Promise<void>;
  endAfterPeriod: (change: Keyed & { id: string }) => Promise<void>;
  /** Undefined for an invoice that isn't from one of our sign-ups. */
  readInvoice: (id: string) => Promise<Invoice | undefined>;
  refund: (refund: Keyed & { chargeId: string; amount: number }) => Promise<void>;
  readReversals: (chargeId: string) => Promise<Reversal[]>;
}

/** Each gives the provider's id of what it did. */
export interface Transfers {
  send: (
    transfer: Keyed & { accountId: string; amount: number; chargeId: string | null },
  ) => Promise<string>;
  reverse: (reversal: Keyed & { transferId: string; amount: number }) => Promise<string>;
}

/** The platform charges the customer, and transfers the dealer's part separately. */
export interface Billing {
  accounts: Accounts;
  subscriptions: Subscriptions;
  transfers: Transfers;
}

export type BillingEvent =
  | { type: 'account.changed'; accountId: string }
  | { type: 'subscription.changed'; signupKey: string }
  | { type: 'invoice.changed'; invoiceId: string }
  | { type: 'charge.changed'; chargeId: string };
