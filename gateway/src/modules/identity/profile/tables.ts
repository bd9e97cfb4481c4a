import type { FeatureFlags, Role } from '@portal/shared-contracts/access';
import type { Language } from '@portal/shared-contracts/i18n';
import type { Profile, UserStatus } from '@portal/shared-contracts/profile';
import { boolean, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../../../platform';

export const dealers = pgTable('dealers', {
  id: primaryId(),
  tppNumber: text().notNull(),
  name: text().notNull(),
  featureFlags: jsonb().$type<FeatureFlags>().notNull().default({}),
  supportFirstName: text().notNull().default(''),
  supportLastName: text().notNull().default(''),
  supportEmail: text().notNull().default(''),
  supportPhone: text().notNull().default(''),
  logoKey: text(),
  referral: text(),
  requiresSecondFactor: boolean().notNull().default(false),
  /** A session ends when it has not been used for so long. */
  idleMinutes: integer(),
  createdAt: instant().notNull(),
});

export const users = pgTable('users', {
  id: primaryId(),
  dealerId: uuid().notNull(),
  username: text().notNull(),
  email: text().notNull(),
  passwordHash: text(),
  role: text().$type<Role>().notNull(),
  /** A technician who is assigned to every customer, and to each new one. */
  allCustomers: boolean().notNull().default(false),
  status: text().$type<UserStatus>().notNull(),
  firstName: text().notNull(),
  lastName: text().notNull(),
  lang: text().$type<Language>(),
  /** For mail, while `lang` is null. */
  mailLang: text().$type<Language>().notNull().default('en-US'),
  timezone: text().notNull(),
  temperatureUnit: text().$type<Profile['temperature_unit']>().notNull().default('fahrenheit'),
  lastSignInAt: instant(),
  createdAt: instant().notNull(),
});

export const technicianCustomers = pgTable('technician_customers', {
  dealerId: uuid().notNull(),
  userId: uuid().notNull(),
  customerId: uuid().notNull(),
});

/** Lets a technician see a customer for as long as its source, such as a work order, needs that. */
export const temporaryAssignments = pgTable('temporary_assignments', {
  sourceId: uuid().primaryKey(),
  dealerId: uuid().notNull(),
  userId: uuid().notNull(),
  customerId: uuid().notNull(),
});

export const hintRecords = pgTable('hint_records', {
  id: primaryId(),
  dealerId: uuid().notNull(),
  userId: uuid().notNull(),
  product: text().notNull(),
  client: text().notNull(),
  hintKey: text().$type<'upload_photo'>().notNull(),
  allow: boolean().notNull(),
});
