import type { Language } from '@portal/shared-contracts/i18n';
import type { Order, OrderState } from '@portal/shared-contracts/orders';
import { boolean, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../../../platform';
import type { ProviderName } from '../../payments';

export type OrderItem = Order['items'][number] & { productId: string };

export const orders = pgTable('orders', {
  id: primaryId(),
  dealerId: uuid().notNull(),
  number: text().notNull(),
  idempotencyKey: text().notNull(),
  requestHash: text().notNull(),
  state: text().$type<OrderState>().notNull(),
  items: jsonb().$type<OrderItem[]>().notNull(),
  total: integer().notNull(),
  referenceNumber: text().notNull(),
  note: text().notNull(),
  userId: uuid().notNull(),
  placedBy: text().notNull(),
  lang: text().$type<Language>().notNull(),
  provider: text().$type<ProviderName>().notNull(),
  isTest: boolean().notNull(),
  checkoutId: text(),
  paymentUrl: text(),
  paymentId: text(),
  createdAt: instant().notNull(),
  paidAt: instant(),
  /** What has gone back at the provider, by refunds that stand and by lost disputes. */
  repaid: integer().notNull().default(0),
});
export type OrderRow = typeof orders.$inferSelect;

/** Licenses that were voided, and what the dealer is owed for them. */
export const orderRefunds = pgTable('order_refunds', {
  id: primaryId(),
  dealerId: uuid().notNull(),
  orderId: uuid().notNull(),
  reference: text().notNull(),
  quantity: integer().notNull(),
  amount: integer().notNull(),
  createdAt: instant().notNull(),
  sentAt: instant(),
  /** How often it was sent again, after the money came back. */
  retries: integer().notNull().default(0),
});

export const carts = pgTable('carts', {
  userId: uuid().primaryKey(),
  dealerId: uuid().notNull(),
  checkoutKey: uuid().notNull(),
  quantities: jsonb().$type<Record<string, number>>().notNull().default({}),
  requestIds: jsonb().$type<string[]>().notNull().default([]),
  referenceNumber: text().notNull().default(''),
  note: text().notNull().default(''),
});
export type CartRow = typeof carts.$inferSelect;
