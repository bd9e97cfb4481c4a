import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../../platform';

export const uploads = pgTable('uploads', {
  key: text().primaryKey(),
  dealerId: uuid().notNull(),
  /** `claimed` until its file is stored. An `original` file hasn't been re-encoded yet. */
  state: text().$type<'claimed' | 'original' | 'ready'>().notNull(),
  createdAt: instant().notNull(),
});
