import type { LicenseType } from '@portal/shared-contracts/licenses';
import { boolean, date, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../../../platform';

export const products = pgTable('products', {
  id: primaryId(),
  sku: text().notNull(),
  type: text().$type<LicenseType>().notNull(),
  years: integer().notNull(),
  msrp: integer().notNull(),
  partnerPrice: integer().notNull(),
  onSale: boolean().notNull().default(true),
});
export type Product = typeof products.$inferSelect;

export const licenses = pgTable('licenses', {
  id: primaryId(),
  dealerId: uuid().notNull(),
  productId: uuid().notNull(),
  orderId: uuid(),
  keyId: uuid(),
  acquiredAt: instant().notNull(),
  deviceId: uuid(),
  assignedAt: instant(),
  startsOn: date(),
  endsOn: date(),
  /** The moment when `endsOn` is over at the camera's site. */
  expiresAt: instant(),
  undoneAt: instant(),
  /** The nearest of the reminders that have gone out. */
  remindedDays: integer(),
  /** Its dates were changed to meet the customer's other licenses, so they may not span its term. */
  alignedAt: instant(),
  voidedAt: instant(),
});

/** A view: each camera's latest license of each type. */
export const latestLicenses = pgTable('latest_licenses', {
  id: uuid().notNull(),
  dealerId: uuid().notNull(),
  deviceId: uuid().notNull(),
  productId: uuid().notNull(),
  type: text().$type<LicenseType>().notNull(),
  startsOn: date().notNull(),
  endsOn: date().notNull(),
  expiresAt: instant().notNull(),
  assignedAt: instant().notNull(),
  undoneAt: instant(),
  remindedDays: integer(),
  alignedAt: instant(),
});

export const licenseKeys = pgTable('license_keys', {
  id: primaryId(),
  keyHash: text().notNull(),
  ending: text().notNull(),
  productId: uuid().notNull(),
  quantity: integer().notNull(),
  dealerId: uuid(),
  redeemedBy: text(),
  redeemedAt: instant(),
});

/** How many licenses there are of each product and expiry. Triggers keep it; always sum `size`. */
export const licenseTallies = pgTable('license_tallies', {
  dealerId: uuid().notNull(),
  productId: uuid().notNull(),
  expiresAt: instant(),
  voidedAt: instant(),
  size: integer().notNull(),
});

/** One row for each camera, kept by triggers. Its times can be infinite, so compare them in SQL. */
export const cameraCoverage = pgTable('camera_coverage', {
  id: uuid().primaryKey(),
  dealerId: uuid().notNull(),
  customerId: uuid().notNull(),
  siteId: uuid().notNull(),
  inService: boolean().notNull(),
  trialUntil: instant().notNull(),
  licensedUntil: instant().notNull(),
  licenseTypes: text().array().notNull(),
  expiries: instant().array().notNull(),
  lapsedBefore: instant().notNull(),
  /** The earliest of `expiries` after `lapsedBefore`. */
  firstExpiry: instant().notNull(),
});

/** How many licenses there are of each customer, price and term. Triggers keep it; always sum `size`. */
export const licenseTermTallies = pgTable('license_term_tallies', {
  dealerId: uuid().notNull(),
  /** Null once the customer has been discarded. */
  customerId: uuid(),
  /** What was paid for one license. Null for one from a key. */
  price: integer(),
  startsOn: date().notNull(),
  endsOn: date().notNull(),
  size: integer().notNull(),
});
