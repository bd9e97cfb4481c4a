import type { WindowRepeat } from '@portal/shared-contracts/alerts';
import { date, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { primaryId } from '../../../platform';

export const maintenanceWindows = pgTable('maintenance_windows', {
  id: primaryId(),
  dealerId: uuid().notNull(),
  customerId: uuid().notNull(),
  siteId: uuid().notNull(),
  name: text().notNull(),
  repeat: text().$type<WindowRepeat>().notNull(),
  firstDay: date().notNull(),
  startTime: text().notNull(),
  durationMinutes: integer().notNull(),
  weekdays: jsonb().$type<number[]>().notNull().default([]),
});
export type WindowRow = typeof maintenanceWindows.$inferSelect;
