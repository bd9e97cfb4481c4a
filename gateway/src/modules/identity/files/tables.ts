import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../../platform';

export const uploads = pgTable('uploads', {
  key: text().primaryKey(),
  dealerId: uuid().notNull(),
  createdAt: instant().notNull(),
});
