import type {
  CodeDuration,
  PaymentStatus,
  Requirement,
  SubscriptionStatus,
} from '@portal/shared-contracts/revenue';
import { boolean, date, integer, jsonb, numeric, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, localized, primaryId } from '../../platform';
import type { AccountStanding } from '../payments';

export const plans = pgTable('plans', {
  id: primaryId(),
  name: localized(),
  description: localized(),
  price: integer().notNull(),
  platformRateBps: integer().notNull(),
  isDefault: boolean().notNull().default(false),
  isRetired: boolean().notNull().default(false),
});
export type PlanRecord = typeof plans.$inferSelect;

export const paymentAccounts = pgTable('payment_accounts', {
  dealerId: uuid().primaryKey(),
  providerId: text().notNull(),
  state: text().$type<AccountStanding['state']>().notNull(),
  requirements: jsonb().$type<Requirement[]>().notNull(),
  isClosed: boolean().notNull().default(false),
  timeZone: text().notNull(),
  syncedAt: instant().notNull(),
  enabledAt: instant(),
});
export type AccountRecord = typeof paymentAccounts.$inferSelect;

export const revenueConsents = pgTable('revenue_consents', {
  dealerId: uuid().notNull(),
  version: text().notNull(),
  userId: uuid().notNull(),
  name: text().notNull(),
  at: instant().notNull(),
});

export const promotionCodes = pgTable('promotion_codes', {
  id: primaryId(),
  dealerId: uuid().notNull(),
  code: text().notNull(),
  amountOff: integer(),
  percentOff: numeric({ mode: 'number' }),
  duration: text().$type<CodeDuration>().notNull(),
  months: integer(),
  expiresOn: date(),
  /** The end of `expiresOn` in the billing time zone. */
  expiresAt: instant(),
  maxRedemptions: integer(),
  createdAt: instant().notNull(),
  archivedAt: instant(),
});
export type CodeRecord = typeof promotionCodes.$inferSelect;

export type Term = 'cameras' | 'plan' | 'ending';

export const subscriptions = pgTable('subscriptions', {
  id: primaryId(),
  dealerId: uuid().notNull(),
  customerId: uuid().notNull(),
  planId: uuid().notNull(),
  codeId: uuid(),
  providerId: text(),
  status: text().$type<SubscriptionStatus>().notNull(),
  price: integer().notNull(),
  cameras: integer().notNull(),
  nextCameras: integer().notNull(),
  /** These two are null until they are known to differ, or the provider has given them. */
  nextPlanId: uuid(),
  nextPrice: integer(),
  /** The plan of the sign-up, which `planId` stands for while this is null. */
  offeredPlanId: uuid(),
  /** Waits for the customer's answer. */
  proposedPlanId: uuid(),
  proposedPrice: integer(),
  /** What we have changed, and the provider hasn't confirmed. On all else, the provider is right. */
  unsent: jsonb().$type<Term[]>().notNull().default([]),
  /** Counts those changes, so that one made during a call to the provider isn't lost. */
  revision: integer().notNull().default(0),
  isEnding: boolean().notNull().default(false),
  /** Null if it was cancelled at the provider. */
  cancelledBy: text().$type<'dealer' | 'customer'>(),
  startedAt: instant(),
  periodEnd: instant(),
  payUrl: text(),
  syncedAt: instant(),
  createdAt: instant().notNull(),
});
export type SubscriptionRecord = typeof subscriptions.$inferSelect;

/** A customer's attempt to take an offer. While it is open, it reserves one use of its code. */
export const signups = pgTable('signups', {
  id: primaryId(),
  dealerId: uuid().notNull(),
  subscriptionId: uuid().notNull(),
  codeId: uuid(),
  state: text().$type<'open' | 'complete' | 'expired'>().notNull(),
  isAbandoned: boolean().notNull().default(false),
  /** The provider failed when it was last asked to open or close the payment page. */
  isStalled: boolean().notNull().default(false),
  providerId: text(),
  url: text(),
  createdAt: instant().notNull(),
});
export type SignupRecord = typeof signups.$inferSelect;

/** A customer's wish to enter another card. It is deleted when it is done, or a day old. */
export const cardChanges = pgTable('card_changes', {
  id: primaryId(),
  subscriptionId: uuid().notNull(),
  providerId: text(),
  url: text(),
  /** The provider failed when it was last asked for the page. */
  isStalled: boolean().notNull().default(false),
  createdAt: instant().notNull(),
});

/** The ledger. */
export const payments = pgTable('payments', {
  id: primaryId(),
  dealerId: uuid().notNull(),
  customerId: uuid().notNull(),
  subscriptionId: uuid().notNull(),
  codeId: uuid(),
  /** Null on older rows, which are all on the plan of the sign-up. */
  planId: uuid(),
  /** The payment that a refund or a dispute takes back. */
  parentId: uuid(),
  status: text().$type<PaymentStatus>().notNull(),
  sourceId: text().notNull(),
  chargeId: text(),
  cameras: integer().notNull(),
  platformRateBps: integer().notNull(),
  gross: integer().notNull(),
  discount: integer().notNull(),
  refunded: integer().notNull(),
  charged: integer().notNull(),
  platform: integer().notNull(),
  dealerNet: integer().notNull(),
  month: text().notNull(),
  postedAt: instant().notNull(),
});
export type PaymentRecord = typeof payments.$inferSelect;

export const transfers = pgTable('transfers', {
  paymentId: uuid().primaryKey(),
  dealerId: uuid().notNull(),
  /** Null until the provider has confirmed it. */
  providerId: text(),
});
