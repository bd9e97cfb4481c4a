export const ACCOUNT_STATES = ['none', 'incomplete', 'pending', 'failed', 'active'] as const;
export type AccountState = (typeof ACCOUNT_STATES)[number];

/** What a payment provider can ask of a dealer, in the groups that the portal names. */
export const REQUIREMENTS = ['business', 'identity', 'bank_account', 'terms', 'other'] as const;
export type Requirement = (typeof REQUIREMENTS)[number];

export const SUBSCRIPTION_STATUSES = [
  'offered',
  'active',
  'past_due',
  'cancelled',
  'withdrawn',
] as const;
export type SubscriptionStatus = (typeof SUBSCRIPTION_STATUSES)[number];

/** A customer has at most one subscription in these. */
export const LIVE_STATUSES: readonly SubscriptionStatus[] = ['offered', 'active', 'past_due'];
export const BILLED_STATUSES: readonly SubscriptionStatus[] = ['active', 'past_due'];

export const PAYMENT_STATUSES = ['paid', 'failed', 'refund', 'dispute', 'refund_failed'] as const;
export type PaymentStatus = (typeof PAYMENT_STATUSES)[number];

export const CODE_STATUSES = ['active', 'expired', 'used_up', 'archived'] as const;
export type CodeStatus = (typeof CODE_STATUSES)[number];

export const CODE_DURATIONS = ['once', 'repeating', 'forever'] as const;
export type CodeDuration = (typeof CODE_DURATIONS)[number];

export const MAX_SUBSCRIBED_CAMERAS = 1000;
/** With the most cameras, an invoice stays under the largest card payment. */
export const MAX_PLAN_PRICE = 99_999;
export const MAX_CODE_MONTHS = 36;
export const MAX_CODE_REDEMPTIONS = 100_000;
