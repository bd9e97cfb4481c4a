import { integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../../../platform';
import type { CheckoutRequest, CheckoutStatus } from '../provider';

export const checkouts = pgTable('sandbox_checkouts', {
  id: text().primaryKey(),
  key: text().notNull(),
  request: jsonb().$type<CheckoutRequest>().notNull(),
  state: text().$type<CheckoutStatus['state']>().notNull(),
  createdAt: instant().notNull(),
});

export const refunds = pgTable('sandbox_refunds', {
  key: text().primaryKey(),
  paymentId: text().notNull(),
  amount: integer().notNull(),
});
