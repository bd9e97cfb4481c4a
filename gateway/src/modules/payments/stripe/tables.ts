import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../../../platform';

export const failedWrites = pgTable('stripe_failed_writes', {
  key: text().primaryKey(),
  failures: integer().notNull(),
  firstFailedAt: instant().notNull(),
  retryFrom: instant().notNull(),
});
