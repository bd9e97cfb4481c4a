import type { Heartbeat } from '@portal/shared-contracts/devices';
import { bigint, json, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../../platform';

/** Accepted, and not yet applied. */
export const deferredHeartbeats = pgTable('deferred_heartbeats', {
  position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
  deviceId: uuid().notNull(),
  dealerId: uuid().notNull(),
  tokenHash: text().notNull(),
  receivedAt: instant().notNull(),
  heartbeat: json().$type<Heartbeat>().notNull(),
});

/** When the gateway last turned a device's heartbeat away. */
export const missedHeartbeats = pgTable('missed_heartbeats', {
  deviceId: uuid().primaryKey(),
  at: instant().notNull(),
});

/** Marked offline by the sweep, which has yet to mark the devices behind them. */
export const silentReporters = pgTable('silent_reporters', {
  deviceId: uuid().primaryKey(),
  dealerId: uuid().notNull(),
});
