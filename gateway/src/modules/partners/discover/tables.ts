import type { ResourceKind, ResourceSection } from '@portal/shared-contracts/discover';
import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant, localized, primaryId } from '../../../platform';

export const resources = pgTable('resources', {
  id: primaryId(),
  kind: text().$type<ResourceKind>().notNull(),
  position: integer().notNull(),
  title: localized(),
  summary: localized(),
  sections: localized<ResourceSection[]>(),
  updatedAt: instant().notNull(),
});
