import { date, integer, pgTable, uuid } from 'drizzle-orm/pg-core';

/** One row for each customer and UTC day. `devices` and `online` are sums over its samples. */
export const fleetSamples = pgTable('fleet_samples', {
  dealerId: uuid().notNull(),
  customerId: uuid().notNull(),
  day: date().notNull(),
  samples: integer().notNull(),
  devices: integer().notNull(),
  online: integer().notNull(),
});
