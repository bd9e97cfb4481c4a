import type { DealState } from '@portal/shared-contracts/discover';
import { boolean, date, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../../../platform';

export const deals = pgTable('deals', {
  id: primaryId(),
  dealerId: uuid().notNull(),
  userId: uuid().notNull(),
  registeredBy: text().notNull(),
  state: text().$type<DealState>().notNull(),
  company: text().notNull(),
  companyKey: text().notNull(),
  contactName: text().notNull(),
  email: text().notNull(),
  cameras: integer().notNull(),
  expectedClose: date().notNull(),
  note: text().notNull(),
  isDuplicate: boolean().notNull(),
  reason: text(),
  createdAt: instant().notNull(),
});
export type DealRow = typeof deals.$inferSelect;
