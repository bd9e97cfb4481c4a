import type { RenewalSkip } from '@portal/shared-contracts/renewals';
import { pgTable, text, uuid } from 'drizzle-orm/pg-core';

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
