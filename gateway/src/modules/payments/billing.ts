import type { Language } from '@portal/shared-contracts/i18n';
import type { AccountState, Coupon, Requirement } from '@portal/shared-contracts/revenue';

/** Every write carries a key of ours. A provider that sees it again does nothing new. */
export interface Keyed {
  key: string;
}

export interface AccountStanding {
  state: Exclude<AccountState, 'none'>;
  requirements: Requirement[];
  /** For good, or out of this key's reach, as a test account is for a live key. */
  isClosed: boolean;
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
  /** Its id is ours, since dealers' codes can share a name. */
  coupon?: Coupon & { id: string; name: string };
  email: string;
  language: Language;
  returnUrl: string;
  origin: SignupOrigin;
}

/** Our ids, which the provider keeps, so that a sign-up that a restore has lost can be rebuilt. */
export interface SignupOrigin {
  subscriptionId: string;
  customerId: string;
  planId: string;
  codeId?: string;
}

export interface Terms {
  cameras: number;
  unitPrice: number;
  /** Undefined for the plan of the sign-up. */
  planId?: string;
}

export interface RunningSubscription {
  state: 'active' | 'past_due' | 'cancelled';
  id: string;
  /** What the latest invoice was for. */
  billed: Terms;
  next: Terms;
  isEnding: boolean;
  startedAt: Date;
  periodEnd: Date;
  /** Where the customer can settle a failed payment. */
  payUrl: string | null;
  /** A bank debit can fail days after the sign-up, and its invoice can then no longer be paid. */
  hasFailedFirstPayment: boolean;
  /** It lacks a setting that a sign-up can't give, and that any `update` does. */
  needsUpdate: boolean;
}

/** Cameras and plan apply from the next cycle, with no proration. */
export interface SubscriptionChange {
  cameras?: number;
  plan?: { id: string; name: string; unitPrice: number; language: Language };
  isEnding?: boolean;
}

export interface Invoice {
  /** The key of the sign-up that it comes from. */
  signupKey: string;
  /** The provider's id. */
  subscriptionId: string;
  state: 'open' | 'failed' | 'paid';
  isFirst: boolean;
  cameras: number;
  planId?: string;
  gross: number;
  discount: number;
  /** What the charge took. A credit or an earlier debt makes it differ from the invoice's total. */
  collected: number;
  /** None when no card was charged: nothing was due, or it was settled some other way. */
  chargeId: string | null;
}

/** Money that was sent back to the payer. */
export interface Reversal extends Partial<Keyed> {
  id: string;
  kind: 'refund' | 'dispute';
  amount: number;
  /** The payer's bank can refuse a refund, up to a month after it succeeded. */
  hasFailed: boolean;
}

export interface HostedPage {
  id: string;
  url: string;
}

export interface Subscriptions {
  /** Opens the provider's page on which the customer subscribes. */
  openSignup: (request: SignupRequest) => Promise<HostedPage>;
  /** Stops an open sign-up from being paid, and leaves any other as it is. */
  expireSignup: (signupId: string) => Promise<void>;
  /** A sign-up from the sandbox, or from test mode under a live key, counts as expired. */
  read: (
    signupId: string,
  ) => Promise<{ state: 'open' } | { state: 'expired' } | RunningSubscription>;
  /** It states what should be, so it needs no key. */
  update: (id: string, change: SubscriptionChange) => Promise<void>;
  endNow: (id: string) => Promise<void>;
  /** Opens the provider's page on which the customer enters another card. */
  openCardChange: (
    request: Keyed & { id: string; language: Language; returnUrl: string },
  ) => Promise<HostedPage>;
  /** Makes the card from that page the subscription's. False while there is none. */
  applyCardChange: (id: string, pageId: string) => Promise<boolean>;
  /** Undefined for an invoice that isn't from one of our sign-ups. */
  readInvoice: (id: string) => Promise<Invoice | undefined>;
  refund: (refund: Keyed & { chargeId: string; amount: number }) => Promise<void>;
  /** Refunds, oldest first, and then lost disputes. */
  readReversals: (chargeId: string) => Promise<Reversal[]>;
}

/** Each gives the provider's id of what it did. */
export interface Transfers {
  /** A charge has one transfer. Without a charge, the money comes from the platform's balance. */
  send: (
    transfer: Keyed & { accountId: string; amount: number; chargeId: string | null },
  ) => Promise<string>;
  /** Takes from each transfer in turn what is left of it. */
  reverse: (reversal: Keyed & { transferIds: string[]; amount: number }) => Promise<string>;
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
  | { type: 'card.changed'; key: string }
  | { type: 'invoice.changed'; invoiceId: string }
  | { type: 'charge.changed'; chargeId: string };
