import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../platform/database/columns';

export const uploads = pgTable('uploads', {
  key: text().primaryKey(),
  dealerId: uuid().notNull(),
  createdAt: instant().notNull(),
});
