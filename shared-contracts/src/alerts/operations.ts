import { z } from 'zod';
import { DEVICE_KINDS } from '../customers';
import { MAX_NOTE_LENGTH, MAX_PAGE_SIZE } from '../rules';
import { id, idParams, listOperations, requiredText, timeFilters, timestamp } from '../schema';
import type { Operation } from '../schema';
import { deliveries } from './delivery';
import { incident, incidentOperations } from './incident-operations';
import { maintenanceOperations } from './maintenance-operations';
import { SEVERITIES } from './severity';
import {
  ALERT_EVENT_TYPES,
  ALERT_FIRST_PAGE,
  ALERT_PAGE_SIZE,
  ALERT_STATE_FILTERS,
  ALERT_STATES,
  ALERT_TYPES,
  MAX_SNOOZE_MINUTES,
} from './states';
import { uptimeOperations } from './uptime-operations';

const named = z.object({ id, name: z.string() });
const ids = z.array(id).min(1).max(MAX_PAGE_SIZE);

const alert = z.object({
  id,
  type: z.enum(ALERT_TYPES),
  state: z.enum(ALERT_STATES),
  severity: z.enum(SEVERITIES),
  incident: incident.nullable().describe('Set if many sites failed together with this one'),
  opened_at: timestamp.describe('When the fault began'),
  recovered_at: timestamp.nullable().describe('When the fault last ended; null while it lasts'),
  resolved_at: timestamp.nullable(),
  acknowledged_at: timestamp.nullable(),
  snoozed_until: timestamp.nullable(),
  flap_count: z.int().describe('How often the fault came back before the alert could resolve'),
  affected_devices: z.int().describe('The device itself, and those behind it'),
  assignee: named.nullable(),
  customer: named.extend({
    contact_name: z.string(),
    email: z.string(),
    phone: z.string().nullable(),
  }),
  site: named.extend({ timezone: z.string(), address: z.string().nullable() }),
  device: named.extend({
    kind: z.enum(DEVICE_KINDS),
    model: z.string().nullable(),
    serial: z.string().describe('Of the unit that was in place when the fault began'),
    removed: z.boolean(),
  }),
});
export type Alert = z.output<typeof alert>;

const alertEvent = z.object({
  id,
  at: timestamp,
  type: z.enum(ALERT_EVENT_TYPES),
  author: z.string().nullable().describe('Null when the gateway did it'),
  names: z.array(z.string()).describe('Who was mailed, or assigned'),
  note: z.string().nullable(),
  until: timestamp.nullable(),
});
export type AlertEvent = z.output<typeof alertEvent>;

const alertDetail = alert.extend({
  timeline: z.array(alertEvent).describe('Newest first'),
  deliveries,
  nested: z
    .array(named.extend({ serial: z.string(), online: z.boolean(), removed: z.boolean() }))
    .describe('The devices behind this one'),
  site_managers: z.array(named.extend({ email: z.string(), phone: z.string().nullable() })),
});
export type AlertDetail = z.output<typeof alertDetail>;

const deviceFault = z.object({
  type: z.enum(ALERT_TYPES),
  since: timestamp,
  device: named
    .extend({ kind: z.enum(DEVICE_KINDS) })
    .describe('The device itself, or the bridge or NVR whose fault affects it'),
  alert_id: id.nullable().describe('Null while the fault is too young, or excused by maintenance'),
});
export type DeviceFault = z.output<typeof deviceFault>;

const preferences = z.object({
  on_opening: z.boolean(),
  on_recovery: z.boolean(),
  muted_types: z.array(z.enum(ALERT_TYPES)).max(ALERT_TYPES.length),
});
export type AlertPreferences = z.output<typeof preferences>;

const action = {
  access: 'deviceHealth',
  response: z.object({ changed: z.int().describe('Alerts that were already so are left out') }),
} as const;

export const alertOperations = {
  ...listOperations('/cf/v1/dealer-management/alerts', {
    of: 'device health alerts',
    access: 'deviceHealth',
    row: alert,
    filters: {
      type: z.enum(ALERT_TYPES),
      state: z.enum(ALERT_STATE_FILTERS),
      severity: z.enum(SEVERITIES),
      alertIncidentId: id,
      incidents: z
        .enum(['collapsed', 'only'])
        .describe('Lists one alert for each incident, among the other alerts or without them'),
      assignee: z.enum(['me', 'nobody']),
      customerId: id,
      siteId: id,
      ...timeFilters,
    },
    sorts: ['opened_at', 'type', 'severity'],
    defaultSort: '-opened_at',
    pageSize: ALERT_PAGE_SIZE,
    firstPage: ALERT_FIRST_PAGE,
  }),
  'GET /cf/v1/dealer-management/devices/{id}/faults': {
    summary: 'List what is wrong with a device now. It is empty while access is restricted',
    access: 'devices',
    params: idParams,
    response: z.object({ results: z.array(deviceFault) }),
  },
  'GET /cf/v1/dealer-management/alerts/{id}': {
    summary: 'Read an alert, with its timeline',
    access: 'deviceHealth',
    params: idParams,
    response: alertDetail,
  },
  'GET /cf/v1/dealer-management/alerts/unread': {
    summary: 'Count the alerts that wait for someone',
    access: 'deviceHealth',
    response: z.object({ count: z.int() }),
  },
  'GET /cf/v1/dealer-management/alerts/assignees': {
    summary: 'List the users who can see all of these customers',
    access: 'deviceHealth',
    query: z.object({ customerIds: ids }),
    response: z.object({ results: z.array(named) }),
  },
  'POST /cf/v1/dealer-management/alerts/acknowledge': {
    ...action,
    summary: 'Acknowledge open alerts, which stops their escalation',
    access: 'handleAlerts',
    body: z.object({ ids }),
  },
  'POST /cf/v1/dealer-management/alerts/assign': {
    ...action,
    summary: 'Assign open alerts to a user, or to nobody',
    access: 'handleAlerts',
    body: z.object({ ids, assignee_id: id.nullable() }),
  },
  'POST /cf/v1/dealer-management/alerts/snooze': {
    ...action,
    summary: 'Snooze open alerts; 0 minutes ends a snooze',
    access: 'handleAlerts',
    body: z.object({ ids, minutes: z.int().min(0).max(MAX_SNOOZE_MINUTES) }),
  },
  'POST /cf/v1/dealer-management/alerts/notes': {
    ...action,
    summary: 'Add a note to alerts',
    access: 'handleAlerts',
    body: z.object({ ids, note: requiredText(MAX_NOTE_LENGTH) }),
  },
  'GET /cf/v1/dealer-management/alert_preferences': {
    summary: 'Read which alerts the user is mailed about',
    access: 'handleAlerts',
    response: preferences.extend({ escalation_seconds: z.int() }),
  },
  'PUT /cf/v1/dealer-management/alert_preferences': {
    summary: 'Choose which alerts the user is mailed about',
    access: 'handleAlerts',
    body: preferences,
    response: preferences,
  },
  ...incidentOperations,
  ...maintenanceOperations,
  ...uptimeOperations,
} as const satisfies Record<string, Operation>;
