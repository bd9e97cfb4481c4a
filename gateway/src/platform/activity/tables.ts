import type { ActivityAction, AuthorKind } from '@portal/shared-contracts/activity';
import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../database/columns';

export const activity = pgTable('activity', {
  id: primaryId(),
  dealerId: uuid().notNull(),
  customerId: uuid(),
  at: instant().notNull(),
  authorKind: text().$type<AuthorKind>().notNull(),
  authorId: uuid(),
  authorName: text().notNull(),
  action: text().$type<ActivityAction>().notNull(),
  targetId: uuid(),
  targetName: text().notNull(),
  address: text(),
});
