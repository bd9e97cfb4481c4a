import { z } from 'zod';
import { day } from '../schema';
import type { Operation } from '../schema';

const fleetCount = z.object({
  total: z.int(),
  online: z.int(),
  offline: z.int(),
  waiting: z.int().describe('Nothing has reported yet: neither online nor offline'),
  restricted: z.int().describe('Of customers with Restricted Access: neither online nor offline'),
});
export type FleetCount = z.output<typeof fleetCount>;

const attentionItem = z.object({
  id: z.string(),
  count: z.int(),
  text: z.string().describe("Follows the count, in the caller's language"),
  detail: z.string().optional(),
  tone: z.enum(['bad', 'warn', 'info']),
  link: z.string().describe('The path of the list behind the count'),
});
export type AttentionItem = z.output<typeof attentionItem>;

const healthDay = z.object({
  day: day.describe('In UTC'),
  uptime: z
    .number()
    .nullable()
    .describe('The share of monitored devices that were online; null without samples'),
  devices: z.int(),
});
export type HealthDay = z.output<typeof healthDay>;

const dashboard = z.object({
  customers: z.object({ total: z.int(), restricted: z.int() }),
  sites: fleetCount.extend({
    not_recording: z.int().describe('Online, with a recorder that has stopped writing'),
  }),
  cameras: fleetCount,
  bridges: fleetCount,
  nvrs: fleetCount,
  unread: z
    .int()
    .nullable()
    .describe('Unacknowledged alerts; null when device health alerts are off'),
  attention: z.array(attentionItem).describe('The most urgent first'),
  health: z.array(healthDay).describe('The last 30 days, oldest first'),
});
export type Dashboard = z.output<typeof dashboard>;

export const dashboardOperations = {
  'GET /cf/v1/dealer-management/dashboard': {
    summary: "Read the fleet's counts, what needs attention, and its health over 30 days",
    access: 'signedIn',
    response: dashboard,
  },
} as const satisfies Record<string, Operation>;
