import type {
  AccessLevel,
  CustomerPriority,
  CustomerStage,
  InstallStep,
} from '@portal/shared-contracts/customers';
import type { Language } from '@portal/shared-contracts/i18n';
import { boolean, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../../platform';

export const customers = pgTable('customers', {
  id: primaryId(),
  dealerId: uuid().notNull(),
  name: text().notNull(),
  accountNumber: text(),
  notes: text().notNull().default(''),
  priority: text().$type<CustomerPriority>().notNull().default('normal'),
  contactName: text().notNull(),
  email: text().notNull(),
  phone: text(),
  street: text(),
  city: text(),
  zip: text(),
  state: text(),
  country: text(),
  lang: text().$type<Language>().notNull().default('en-US'),
  stage: text().$type<CustomerStage>().notNull(),
  installStep: text().$type<InstallStep>().notNull().default('sites'),
  invitedAt: instant(),
  activatedAt: instant(),
  /** As last granted. Read `effectiveAccess`, which knows about expiry. */
  access: text().$type<AccessLevel>().notNull(),
  monitoringConsent: boolean().notNull().default(false),
  accessExpiresAt: instant(),
  accessRequestedAt: instant(),
  accessRevokedAt: instant(),
  accessWarnedAt: instant(),
  createdAt: instant().notNull(),
});

export const sites = pgTable('sites', {
  id: primaryId(),
  dealerId: uuid().notNull(),
  customerId: uuid().notNull(),
  name: text().notNull(),
  address: text(),
  timezone: text().notNull(),
  notes: text().notNull().default(''),
  createdAt: instant().notNull(),
  /** Set once the site is deleted: it then takes no devices, and its name is free again. */
  removedAt: instant(),
});

export const contacts = pgTable('contacts', {
  id: primaryId(),
  dealerId: uuid().notNull(),
  customerId: uuid().notNull(),
  name: text().notNull(),
  jobTitle: text(),
  email: text().notNull(),
  phone: text(),
});

export const siteManagers = pgTable('site_managers', {
  dealerId: uuid().notNull(),
  customerId: uuid().notNull(),
  siteId: uuid().notNull(),
  contactId: uuid().notNull(),
});
