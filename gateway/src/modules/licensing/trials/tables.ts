import { date, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../../../platform';

export const trials = pgTable('trials', {
  id: primaryId(),
  dealerId: uuid().notNull(),
  deviceId: uuid(),
  serial: text().notNull(),
  startedAt: instant().notNull(),
  endsOn: date().notNull(),
  expiresAt: instant().notNull(),
  remindedAt: instant(),
});
