import type { RenewalSkip } from '@portal/shared-contracts/renewals';
import { date, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../../platform';

/** The licenses that paying an order renews. */
export const orderRenewals = pgTable('order_renewals', {
  orderId: uuid().notNull(),
  licenseId: uuid().notNull(),
  dealerId: uuid().notNull(),
  /** The camera that held the license when the order was placed. */
  deviceId: uuid().notNull(),
  /** Null until the order is paid. */
  outcome: text().$type<'renewed' | RenewalSkip>(),
});

/** Counts the latest license of each type on the cameras in service. Triggers keep it; always sum `size`. */
export const renewalTallies = pgTable('renewal_tallies', {
  dealerId: uuid().notNull(),
  customerId: uuid().notNull(),
  productId: uuid().notNull(),
  endsOn: date().notNull(),
  expiresAt: instant().notNull(),
  size: integer().notNull(),
});
