import type { LicenseType } from '@portal/shared-contracts/licenses';
import { integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../platform/database/columns';

export const products = pgTable('products', {
  id: primaryId(),
  sku: text().notNull(),
  type: text().$type<LicenseType>().notNull(),
  years: integer().notNull(),
  msrp: integer().notNull(),
  partnerPrice: integer().notNull(),
});

export const licenses = pgTable('licenses', {
  id: primaryId(),
  dealerId: uuid().notNull(),
  productId: uuid().notNull(),
  acquiredAt: instant().notNull(),
  deviceId: uuid(),
  assignedAt: instant(),
  expiresAt: instant(),
  voidedAt: instant(),
});
