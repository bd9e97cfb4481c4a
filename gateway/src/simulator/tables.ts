import { bigint, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../platform/database/columns';

/** With `storage`, formatting fails too. With `upgrade`, the next upgrade fails. */
export type Fault = 'offline' | 'video_loss' | 'storage' | 'not_recording' | 'upgrade' | 'password';

export const simulatedDevices = pgTable('simulated_devices', {
  deviceId: uuid().primaryKey(),
  fault: text().$type<Fault>(),
  sequence: bigint({ mode: 'number' }).notNull().default(0),
  reportedAt: instant(),
});
