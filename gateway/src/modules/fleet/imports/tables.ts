import { integer, jsonb, pgTable, uuid } from 'drizzle-orm/pg-core';
import type { Remembered } from './reader/read-import';

export const importChoices = pgTable('import_choices', {
  dealerId: uuid().primaryKey(),
  choices: jsonb().$type<Remembered>().notNull(),
});

export const importProgress = pgTable('import_progress', {
  userId: uuid().primaryKey(),
  dealerId: uuid().notNull(),
  stored: integer().notNull(),
  total: integer().notNull(),
});
