import type { SignInMethod } from '@portal/shared-contracts/security';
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
  method: text().$type<SignInMethod>().notNull().default('password'),
  address: text().notNull().default(''),
  browser: text().notNull().default(''),
  lastUsedAt: instant().notNull(),
  provedAt: instant(),
});

/** A sign-in that has passed its first step, and waits for the second. */
export const pendingSignIns = pgTable('pending_sign_ins', {
  tokenHash: text().primaryKey(),
  userId: uuid().notNull(),
  staffId: uuid(),
  method: text().$type<SignInMethod>().notNull(),
  expiresAt: instant().notNull(),
});

export const knownBrowsers = pgTable('known_browsers', {
  userId: uuid().notNull(),
  markHash: text().notNull(),
  expiresAt: instant().notNull(),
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

export type StaffMember = typeof staff.$inferSelect;
