import { jsonb, pgTable, text } from 'drizzle-orm/pg-core';

export const samlSites = pgTable('saml_sites', {
  name: text().primaryKey(),
  entityId: text().notNull(),
  replyUrls: jsonb().$type<string[]>().notNull(),
});
