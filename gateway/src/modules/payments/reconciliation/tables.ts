import type { PaymentMismatch, PaymentMode } from '@portal/shared-contracts/orders';
import { boolean, pgTable, text } from 'drizzle-orm/pg-core';
import { instant, localized, primaryId } from '../../../platform';

/** One row. A restore sets it back with the books, so the next run covers what was lost. */
export const reconciliation = pgTable('reconciliation', {
  isOnly: boolean().primaryKey().default(true),
  mode: text().$type<PaymentMode>().notNull(),
  checkedAt: instant().notNull(),
  deepCheckedAt: instant().notNull(),
});

export const mismatches = pgTable('payment_mismatches', {
  id: primaryId(),
  subject: text().$type<PaymentMismatch['subject']>().notNull(),
  reference: text().notNull(),
  problem: localized(),
  foundAt: instant().notNull(),
  isDismissed: boolean().notNull().default(false),
});
