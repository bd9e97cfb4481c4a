import type { KeyAccess } from '@portal/shared-contracts/api-keys';
import { jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../../../platform';

export const apiKeys = pgTable('api_keys', {
  id: primaryId(),
  dealerId: uuid().notNull(),
  creatorId: uuid().notNull(),
  name: text().notNull(),
  access: text().$type<KeyAccess>().notNull(),
  secretHash: text().notNull(),
  ending: text().notNull(),
  customerIds: jsonb().$type<string[]>(),
  createdAt: instant().notNull(),
  expiresAt: instant(),
  lastUsedAt: instant(),
  revokedAt: instant(),
});
export type KeyRow = typeof apiKeys.$inferSelect;
