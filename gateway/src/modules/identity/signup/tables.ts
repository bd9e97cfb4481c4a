import type { Language } from '@portal/shared-contracts/i18n';
import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../../../platform';

export const masterKeys = pgTable('master_keys', {
  id: primaryId(),
  keyHash: text().notNull(),
  endsWith: text().notNull(),
  note: text(),
  usedBy: uuid(),
  createdAt: instant().notNull(),
});

export const applications = pgTable('applications', {
  id: primaryId(),
  masterKeyId: uuid().notNull(),
  email: text().notNull(),
  passwordHash: text().notNull(),
  businessName: text().notNull(),
  firstName: text().notNull(),
  lastName: text().notNull(),
  lang: text().$type<Language>().notNull(),
  timezone: text().notNull(),
  referral: text(),
  createdAt: instant().notNull(),
});

export const resendRequests = pgTable('resend_requests', {
  emailHash: text().notNull(),
  expiresAt: instant().notNull(),
});
