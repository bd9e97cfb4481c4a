import { date, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../../../platform';

export const smsNumbers = pgTable('sms_numbers', {
  userId: uuid().primaryKey(),
  dealerId: uuid().notNull(),
  number: text(),
  unverifiedNumber: text(),
  sealedCode: text(),
  codeExpiresAt: instant(),
  wrongCodes: integer().notNull().default(0),
});

export const smsUsage = pgTable('sms_usage', {
  dealerId: uuid().notNull(),
  day: date().notNull(),
  count: integer().notNull(),
});

export const pushSubscriptions = pgTable('push_subscriptions', {
  id: primaryId(),
  dealerId: uuid().notNull(),
  userId: uuid().notNull(),
  endpointHash: text().notNull(),
  sealedSubscription: text().notNull(),
  createdAt: instant().notNull(),
});

export const pushKeys = pgTable('push_keys', {
  publicKey: text().primaryKey(),
  sealedPrivateKey: text().notNull(),
  createdAt: instant().notNull(),
});
