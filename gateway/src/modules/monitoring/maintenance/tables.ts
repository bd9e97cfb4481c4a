import type { WindowRepeat } from '@portal/shared-contracts/alerts';
import { date, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../../../platform';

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
  /** It excuses no time before this. Null stands for its first day. */
  plannedAt: instant(),
});
export type WindowRow = typeof maintenanceWindows.$inferSelect;

export type Schedule = Pick<
  WindowRow,
  'repeat' | 'firstDay' | 'startTime' | 'durationMinutes' | 'weekdays'
>;

/** What a window's schedule was, until it was changed or deleted. */
export const pastMaintenanceSchedules = pgTable('past_maintenance_schedules', {
  id: primaryId(),
  dealerId: uuid().notNull(),
  customerId: uuid().notNull(),
  siteId: uuid().notNull(),
  schedule: jsonb().$type<Schedule>().notNull(),
  timezone: text().notNull(),
  plannedAt: instant(),
  endedAt: instant().notNull(),
});
