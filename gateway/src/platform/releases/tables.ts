import { boolean, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../database/columns';

export const releaseReports = pgTable('release_reports', {
  remote: text().notNull(),
  version: text().notNull(),
  userId: uuid().notNull(),
  dealerId: uuid().notNull(),
  mounted: boolean().notNull(),
  reportedAt: instant().notNull(),
  failedAt: instant(),
  failedInBrowser: uuid(),
  error: text(),
});

export const haltedStages = pgTable('halted_stages', {
  stageId: uuid().primaryKey(),
  haltedAt: instant().notNull(),
});
