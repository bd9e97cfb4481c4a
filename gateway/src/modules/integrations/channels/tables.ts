import type { Language } from '@portal/shared-contracts/i18n';
import type { ChannelKind, PagerDutyRegion } from '@portal/shared-contracts/integrations';
import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../../../platform';

export const channels = pgTable('channels', {
  id: primaryId(),
  dealerId: uuid().notNull(),
  name: text().notNull(),
  kind: text().$type<ChannelKind>().notNull(),
  sealedDestination: text().notNull(),
  hint: text().notNull(),
  /** Messages to the channel are worded in it. */
  language: text().$type<Language>().notNull(),
  region: text().$type<PagerDutyRegion>().notNull().default('us'),
  createdAt: instant().notNull(),
});
