import type { Localized } from '@portal/shared-contracts/i18n';
import type { Component, Impact } from '@portal/shared-contracts/status';
import { jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { instant, localized, primaryId } from '../../../platform';

export const incidents = pgTable('incidents', {
  id: primaryId(),
  title: localized(),
  impact: text().$type<Impact>().notNull(),
  components: jsonb().$type<Component[]>().notNull(),
  /** Newest first. */
  updates: jsonb().$type<{ at: string; message: Localized }[]>().notNull(),
  startedAt: instant().notNull(),
  resolvedAt: instant(),
});
