import { z } from 'zod';
import {
  day,
  done,
  givenDay,
  id,
  idParams,
  listOperations,
  requiredLine,
  timestamp,
} from '../schema';
import type { Operation } from '../schema';
import { MAX_WINDOW_MINUTES, MAX_WINDOW_NAME_LENGTH, WINDOW_REPEATS } from './states';

const schedule = {
  name: requiredLine(MAX_WINDOW_NAME_LENGTH),
  repeat: z.enum(WINDOW_REPEATS),
  first_day: givenDay,
  start_time: z.iso.time({ precision: -1 }).describe("On the site's clock, such as 01:00"),
  duration_minutes: z.int().min(1).max(MAX_WINDOW_MINUTES),
  weekdays: z
    .array(z.int().min(1).max(7))
    .max(7)
    .default([])
    .describe('For a weekly window; 1 is Monday'),
};

const windowInput = z.object({ ...schedule, site_id: id });
export type WindowInput = z.output<typeof windowInput>;

const maintenanceWindow = z.object({
  id,
  ...schedule,
  first_day: day,
  customer: z.object({ id, name: z.string() }),
  site: z.object({ id, name: z.string(), timezone: z.string() }),
  next: z
    .object({ starts_at: timestamp, ends_at: timestamp, active: z.boolean() })
    .nullable()
    .describe('The one under way, or else the coming one; null when there are no more'),
});
export type MaintenanceWindow = z.output<typeof maintenanceWindow>;

export const maintenanceOperations = {
  ...listOperations('/cf/v1/dealer-management/maintenance_windows', {
    of: 'maintenance windows',
    access: 'deviceHealth',
    row: maintenanceWindow,
    filters: { customerId: id, siteId: id },
    sorts: ['name', 'first_day'],
    defaultSort: '-first_day',
  }),
  'POST /cf/v1/dealer-management/maintenance_windows': {
    summary: 'Plan a time in which a site opens no alerts',
    access: 'handleAlerts',
    body: windowInput,
    response: z.object({ id }),
  },
  'PUT /cf/v1/dealer-management/maintenance_windows/{id}': {
    summary: 'Change a maintenance window',
    access: 'handleAlerts',
    params: idParams,
    body: windowInput,
    response: z.object({ id }),
  },
  'DELETE /cf/v1/dealer-management/maintenance_windows/{id}': {
    summary: 'Delete a maintenance window, which ends it if it is under way',
    access: 'handleAlerts',
    params: idParams,
    response: done,
  },
} as const satisfies Record<string, Operation>;
