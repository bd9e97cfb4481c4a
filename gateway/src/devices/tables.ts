import type { DeviceKind } from '@portal/shared-contracts/customers';
import { boolean, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../platform/database/columns';

export const devices = pgTable('devices', {
  id: primaryId(),
  dealerId: uuid().notNull(),
  customerId: uuid().notNull(),
  siteId: uuid().notNull(),
  parentId: uuid(),
  kind: text().$type<DeviceKind>().notNull(),
  name: text().notNull(),
  serial: text().notNull(),
  mac: text(),
  manufacturer: text(),
  model: text(),
  firmware: text(),
  thirdParty: boolean().notNull().default(false),
  online: boolean().notNull().default(false),
  lastSeenAt: instant(),
  createdAt: instant().notNull(),
});
