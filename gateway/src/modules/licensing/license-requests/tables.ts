import type { RequestState } from '@portal/shared-contracts/license-requests';
import { integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../../../platform';

export const licenseRequests = pgTable('license_requests', {
  id: primaryId(),
  dealerId: uuid().notNull(),
  customerId: uuid().notNull(),
  siteId: uuid(),
  productId: uuid().notNull(),
  quantity: integer().notNull(),
  note: text().notNull(),
  /** Null when the customer asked. */
  requesterId: uuid(),
  requestedBy: text().notNull(),
  state: text().$type<RequestState>().notNull(),
  reason: text(),
  orderId: uuid(),
  quoteId: uuid(),
  /** For a quoted renewal: the licenses that it follows. */
  renews: uuid().array(),
  createdAt: instant().notNull(),
  closedAt: instant(),
});
export type RequestRow = typeof licenseRequests.$inferSelect;
