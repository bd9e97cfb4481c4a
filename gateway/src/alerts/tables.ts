import type { AlertType } from '@portal/shared-contracts/alerts';
import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../platform/database/columns';

export const alerts = pgTable('alerts', {
  id: primaryId(),
  dealerId: uuid().notNull(),
  customerId: uuid().notNull(),
  siteId: uuid().notNull(),
  deviceId: uuid().notNull(),
  type: text().$type<AlertType>().notNull(),
  openedAt: instant().notNull(),
  resolvedAt: instant(),
});
