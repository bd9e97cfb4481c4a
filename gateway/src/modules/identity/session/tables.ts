import { integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../../../platform';

export const sessions = pgTable('sessions', {
  id: primaryId(),
  userId: uuid().notNull(),
  createdAt: instant().notNull(),
  expiresAt: instant().notNull(),
  parentId: uuid(),
  customerId: uuid(),
  secretHash: text(),
  staffId: uuid(),
});

export const signInFailures = pgTable('sign_in_failures', {
  loginName: text().notNull(),
  address: text().notNull(),
  failures: integer().notNull(),
  expiresAt: instant().notNull(),
});

export const staff = pgTable('staff', {
  id: primaryId(),
  organization: text().notNull(),
  username: text().notNull(),
  name: text().notNull(),
  passwordHash: text().notNull(),
  createdAt: instant().notNull(),
});
