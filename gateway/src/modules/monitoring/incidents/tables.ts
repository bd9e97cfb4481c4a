import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../../../platform';

export const alertIncidents = pgTable('alert_incidents', {
  id: primaryId(),
  dealerId: uuid().notNull(),
  openedAt: instant().notNull(),
  grewAt: instant().notNull(),
  acknowledgedBy: text(),
});
export type IncidentRow = typeof alertIncidents.$inferSelect;
