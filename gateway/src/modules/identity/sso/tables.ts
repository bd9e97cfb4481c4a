import type { SamlSite } from '@portal/shared-contracts/sso';
import { jsonb, pgTable, text } from 'drizzle-orm/pg-core';

export const samlSites = pgTable('saml_sites', {
  name: text().primaryKey(),
  entityId: text().notNull(),
  replyUrls: jsonb().$type<string[]>().notNull(),
  nameId: text().$type<SamlSite['name_id']>().notNull(),
  attributeNames: jsonb().$type<SamlSite['attribute_names']>().notNull(),
});
