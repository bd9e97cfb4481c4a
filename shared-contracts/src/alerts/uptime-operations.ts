import { z } from 'zod';
import { DEVICE_KINDS } from '../customers';
import { day, id, idParams, timestamp } from '../schema';
import type { Operation } from '../schema';
import { month } from './month';
import { ALERT_TYPES } from './states';

const uptime = z
  .number()
  .nullable()
  .describe('The share of monitored time without an outage; null if nothing was monitored');

const uptimeDay = z.object({ day, uptime, downtime_seconds: z.int() });
export type UptimeDay = z.output<typeof uptimeDay>;

const figures = {
  devices: z.int(),
  uptime,
  outages: z.int(),
  seconds_to_acknowledge: z.int().nullable().describe('The median of acknowledged alerts'),
};

const reportedFault = z.object({
  id: id.describe("The alert's. A fault that moved with its device is listed once for each site"),
  type: z.enum(ALERT_TYPES),
  site_id: id,
  site: z.string(),
  device: z.string(),
  device_kind: z.enum(DEVICE_KINDS),
  affected_devices: z.int(),
  opened_at: timestamp.describe('When it began to count at this site'),
  ongoing: z.boolean(),
  seconds: z.int().describe('Monitored time within this month'),
  seconds_to_acknowledge: z.int().nullable(),
});
export type ReportedFault = z.output<typeof reportedFault>;

const healthReport = z.object({
  month: z.string(),
  time_zone: z.string(),
  partial: z.boolean().describe('True while the month is not over'),
  customer: z.object({ id, name: z.string() }),
  dealer: z.object({ name: z.string(), support_email: z.string(), support_phone: z.string() }),
  ...figures,
  sites: z.array(z.object({ id, name: z.string(), ...figures })),
  longest_outages: z.array(reportedFault),
  other_faults: z.int().describe("Faults that don't count as downtime"),
  longest_other_faults: z.array(reportedFault),
});
export type HealthReport = z.output<typeof healthReport>;

export const uptimeOperations = {
  'GET /cf/v1/dealer-management/devices/{id}/uptime': {
    summary: "Read a device's uptime on each of the last 30 days at its site",
    access: 'deviceHealth',
    params: idParams,
    response: z.object({ uptime, days: z.array(uptimeDay).describe('Oldest first') }),
  },
  'GET /cf/v1/dealer-management/customers/{id}/health_report': {
    summary: "Read a customer's health report for a month in the user's time zone",
    access: 'deviceHealth',
    params: idParams,
    query: z.object({ month }),
    response: healthReport,
  },
} as const satisfies Record<string, Operation>;
