import { SEVERITIES } from '@portal/shared-contracts/alerts';
import type { AlertEventType, AlertType } from '@portal/shared-contracts/alerts';
import { bigint, boolean, integer, jsonb, pgEnum, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../../../platform';

const ofACustomer = () => ({ dealerId: uuid().notNull(), customerId: uuid().notNull() });

const alertSeverity = pgEnum('alert_severity', SEVERITIES);

export const alerts = pgTable('alerts', {
  id: primaryId(),
  ...ofACustomer(),
  siteId: uuid().notNull(),
  deviceId: uuid().notNull(),
  type: text().$type<AlertType>().notNull(),
  /** When the fault began. `announcedAt` is when it had lasted long enough to be an alert. */
  openedAt: instant().notNull(),
  downSince: instant(),
  recoveredAt: instant(),
  resolvedAt: instant(),
  flapCount: integer().notNull().default(0),
  affectedDevices: integer().notNull().default(1),
  announcedAt: instant(),
  escalatedAt: instant(),
  acknowledgedAt: instant(),
  snoozedUntil: instant(),
  assigneeId: uuid(),
  severity: alertSeverity().notNull().default('major'),
  isSiteDown: boolean().notNull().default(false),
  incidentId: uuid(),
  /** Rules, or an incident, take the place of the default mail. */
  isRouted: boolean().notNull().default(false),
  threadId: uuid(),
});
export type AlertRow = typeof alerts.$inferSelect;

export const outages = pgTable('outages', {
  ...ofACustomer(),
  alertId: uuid().notNull(),
  deviceId: uuid().notNull(),
  startedAt: instant().notNull(),
  endedAt: instant(),
});

export const alertEvents = pgTable('alert_events', {
  id: primaryId(),
  position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
  ...ofACustomer(),
  alertId: uuid().notNull(),
  at: instant().notNull(),
  type: text().$type<AlertEventType>().notNull(),
  author: text(),
  names: jsonb().$type<string[]>().notNull().default([]),
  note: text(),
  until: instant(),
});

export const monitoringGaps = pgTable('monitoring_gaps', {
  ...ofACustomer(),
  startedAt: instant().notNull(),
  endedAt: instant(),
});

/** The alert engine's queue. Triggers on devices, customers and dealers add to it. */
export const healthReviews = pgTable('health_reviews', {
  dealerId: uuid().notNull(),
  reporterId: uuid(),
  dueAt: instant().notNull(),
  queuedAt: instant().notNull().defaultNow(),
});
