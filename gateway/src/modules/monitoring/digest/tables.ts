import type { Digest } from '@portal/shared-contracts/alert-rules';
import { jsonb, pgTable, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../../platform';

export const digestSettings = pgTable('digest_settings', {
  dealerId: uuid().primaryKey(),
  settings: jsonb().$type<Digest>().notNull(),
});

export const digestEntries = pgTable('digest_entries', {
  alertId: uuid().primaryKey(),
  dealerId: uuid().notNull(),
  addedAt: instant().notNull(),
});
