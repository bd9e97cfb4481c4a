import { boolean, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../../../platform';
import type { AccountStanding, Invoice, RunningSubscription, SignupRequest } from '../billing';

/** A change of plan replaces the name and the price, and adds the plan's id. */
type StoredRequest = Omit<SignupRequest, 'origin'> & { planId?: string };
type StoredInvoice = Omit<Invoice, 'subscriptionId' | 'isFirst' | 'collected'>;

export const sandboxAccounts = pgTable('sandbox_accounts', {
  id: text().primaryKey(),
  state: text().$type<AccountStanding['state']>().notNull(),
});

export const sandboxAccountLinks = pgTable('sandbox_account_links', {
  token: text().primaryKey(),
  accountId: text().notNull(),
  returnUrl: text().notNull(),
});

/** A sign-up, and the subscription that it becomes. */
export const sandboxSubscriptions = pgTable('sandbox_subscriptions', {
  id: text().primaryKey(),
  /** Opens its payment page. */
  token: text().notNull(),
  request: jsonb().$type<StoredRequest>().notNull(),
  state: text().$type<'open' | 'expired' | RunningSubscription['state']>().notNull(),
  cameras: integer().notNull(),
  /** How many invoices it has had. */
  cycles: integer().notNull().default(0),
  isEnding: boolean().notNull().default(false),
  /** Its card declines renewals. */
  isDeclining: boolean().notNull().default(false),
  /** The key of its latest change of card. */
  cardKey: text(),
  createdAt: instant().notNull(),
  startedAt: instant(),
  periodEnd: instant(),
});
export type SandboxSubscription = typeof sandboxSubscriptions.$inferSelect;

export const sandboxInvoices = pgTable('sandbox_invoices', {
  id: text().primaryKey(),
  subscriptionId: text().notNull(),
  invoice: jsonb().$type<StoredInvoice>().notNull(),
});

export const sandboxMovements = pgTable('sandbox_movements', {
  id: text().primaryKey(),
  key: text().notNull(),
  kind: text().$type<'refund' | 'dispute' | 'transfer' | 'reversal'>().notNull(),
  /** The charge that is refunded, the account that is paid, or the transfer that is reversed. */
  target: text().notNull(),
  amount: integer().notNull(),
  hasFailed: boolean().notNull().default(false),
});
