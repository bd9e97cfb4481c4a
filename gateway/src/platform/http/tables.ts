import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../database/columns';

export const idempotencyKeys = pgTable('idempotency_keys', {
  id: text().primaryKey(),
  requestHash: text().notNull(),
  /** The customers that the caller could see at the time. Null for all of them. */
  customerIds: uuid().array().$type<readonly string[]>(),
  /** Null while the request runs. */
  encryptedReply: text(),
  expiresAt: instant().notNull(),
});
