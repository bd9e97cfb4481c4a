import { boolean, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../../platform';

export const companyProviders = pgTable('company_providers', {
  dealerId: uuid().primaryKey(),
  issuer: text().notNull(),
  clientId: text().notNull(),
  sealedSecret: text().notNull(),
  savedAt: instant().notNull(),
  testedAt: instant(),
  isRequired: boolean().notNull().default(false),
});
export type Provider = typeof companyProviders.$inferSelect;

/** Who a user is at the provider. */
export const companyAccounts = pgTable('company_accounts', {
  userId: uuid().primaryKey(),
  dealerId: uuid().notNull(),
  subject: text().notNull(),
});
