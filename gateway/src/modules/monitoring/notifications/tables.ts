import type { AlertType } from '@portal/shared-contracts/alerts';
import { boolean, jsonb, pgTable, uuid } from 'drizzle-orm/pg-core';

export const alertPreferences = pgTable('alert_preferences', {
  userId: uuid().primaryKey(),
  dealerId: uuid().notNull(),
  onOpening: boolean().notNull(),
  onRecovery: boolean().notNull(),
  mutedTypes: jsonb().$type<AlertType[]>().notNull(),
});

export const preferenceColumns = {
  on_opening: alertPreferences.onOpening,
  on_recovery: alertPreferences.onRecovery,
  muted_types: alertPreferences.mutedTypes,
};
