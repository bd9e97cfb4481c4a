import type {
  Strokes,
  WorkEventType,
  WorkPriority,
  WorkState,
} from '@portal/shared-contracts/work-orders';
import {
  bigint,
  boolean,
  customType,
  integer,
  jsonb,
  pgTable,
  text,
  uuid,
} from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../../platform';

const ofACustomer = () => ({ dealerId: uuid().notNull(), customerId: uuid().notNull() });

/** PGlite gives a plain Uint8Array. */
const bytes = customType<{ data: Buffer; driverData: Uint8Array }>({
  dataType: () => 'bytea',
  fromDriver: (value) => Buffer.from(value),
});

export const workOrders = pgTable('work_orders', {
  id: primaryId(),
  ...ofACustomer(),
  siteId: uuid().notNull(),
  number: integer().notNull(),
  title: text().notNull(),
  description: text().notNull().default(''),
  priority: text().$type<WorkPriority>().notNull().default('normal'),
  state: text().$type<WorkState>().notNull(),
  fromCustomer: boolean().notNull().default(false),
  assigneeId: uuid(),
  startsAt: instant(),
  durationMinutes: integer().notNull(),
  version: integer().notNull().default(1),
  createdAt: instant().notNull(),
  closedAt: instant(),
});
export type WorkOrderRow = typeof workOrders.$inferSelect;

export const workOrderDevices = pgTable('work_order_devices', {
  ...ofACustomer(),
  workOrderId: uuid().notNull(),
  deviceId: uuid().notNull(),
});

export const workOrderAlerts = pgTable('work_order_alerts', {
  ...ofACustomer(),
  workOrderId: uuid().notNull(),
  alertId: uuid().notNull(),
});

export const workEvents = pgTable('work_events', {
  id: primaryId(),
  position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
  ...ofACustomer(),
  workOrderId: uuid().notNull(),
  key: text(),
  at: instant().notNull(),
  type: text().$type<WorkEventType>().notNull(),
  author: text().notNull(),
  userId: uuid(),
  text: text(),
  amount: integer(),
  startsAt: instant(),
  strokes: jsonb().$type<Strokes>(),
  isLate: boolean().notNull().default(false),
});

export const workPhotos = pgTable('work_photos', {
  id: uuid().primaryKey(),
  ...ofACustomer(),
  jpeg: bytes().notNull(),
});

export const reportRecipients = pgTable('report_recipients', {
  ...ofACustomer(),
  timeZone: text().notNull(),
  month: text().notNull(),
  dueAt: instant().notNull(),
});

export const sentReports = pgTable('sent_reports', {
  ...ofACustomer(),
  month: text().notNull(),
  pdf: bytes().notNull(),
});
