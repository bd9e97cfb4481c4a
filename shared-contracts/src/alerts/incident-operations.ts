import { z } from 'zod';
import { id, idParams, timestamp } from '../schema';
import type { Operation } from '../schema';
import { deliveries } from './delivery';
import { SEVERITIES } from './severity';

export const incident = z.object({
  id,
  severity: z.enum(SEVERITIES).describe("Its worst alert's"),
  opened_at: timestamp,
  resolved_at: timestamp.nullable().describe('When its last alert resolved'),
  alerts: z.int(),
  unacknowledged: z.int().describe('Open alerts that nobody has acknowledged'),
  customers: z.int(),
  sites: z.int(),
  sites_down: z.int().describe('Those that have not come back yet'),
});
export type AlertIncident = z.output<typeof incident>;

export const incidentOperations = {
  'GET /cf/v1/dealer-management/alert_incidents/{id}': {
    summary: 'Read an incident: many sites that failed together, as far as the caller sees them',
    access: 'deviceHealth',
    params: idParams,
    response: incident.extend({ deliveries }),
  },
  'POST /cf/v1/dealer-management/alert_incidents/{id}/acknowledge': {
    summary: "Acknowledge all of an incident's open alerts",
    access: 'handleAlerts',
    params: idParams,
    response: z.object({ changed: z.int() }),
  },
} as const satisfies Record<string, Operation>;
