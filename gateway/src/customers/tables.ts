import type { AccessLevel, CustomerStage } from '@portal/shared-contracts/customers';
import type { Language } from '@portal/shared-contracts/i18n';
import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../platform/database/columns';

export const customers = pgTable('customers', {
  id: primaryId(),
  dealerId: uuid().notNull(),
  name: text().notNull(),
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
  access: text().$type<AccessLevel>().notNull(),
  createdAt: instant().notNull(),
});

export const sites = pgTable('sites', {
  id: primaryId(),
  dealerId: uuid().notNull(),
  customerId: uuid().notNull(),
  name: text().notNull(),
  address: text(),
  timezone: text().notNull(),
  createdAt: instant().notNull(),
});
