import { z } from 'zod';
import { ALERT_TYPES } from '../alerts/states';
import {
  ACCESS_LEVELS,
  DEVICE_KINDS,
  STORAGE_CONDITIONS,
  STORAGE_FILESYSTEM,
} from '../customers/states';
import { day, id, line, timestamp } from '../schema';
import { deviceHealth } from './device-api';
import {
  AREA_CORNERS,
  COMMAND_STATES,
  COMMAND_TYPES,
  DETECTION_OBJECTS,
  DETECTION_TYPES,
  DEVICE_EVENT_TYPES,
  DEVICE_STATUSES,
  MAX_TIME_THRESHOLD_SECONDS,
  ORIENTATIONS,
  PICTURE_VERDICTS,
  UPGRADE_STATES,
} from './states';

const HIDDEN = 'Null while access is restricted';
const named = z.object({ id, name: z.string() });
const fraction = z.number().min(0).max(1);
const percent = z.int().min(1).max(100);

/** Blank counts as none. */
export const optionalText = (maxLength: number) =>
  line(maxLength)
    .transform((value) => value || null)
    .pipe(z.string().nullable())
    .nullable();

const detectionArea = z.object({
  type: z.enum(DETECTION_TYPES),
  points: z
    .array(z.tuple([fraction, fraction]))
    .min(AREA_CORNERS.min)
    .max(AREA_CORNERS.max)
    .describe("Corners, as fractions of the picture's width and height from its top left"),
  time_threshold: z.int().min(0).max(MAX_TIME_THRESHOLD_SECONDS).describe('Seconds'),
  sensitivity: percent,
  percentage: percent.describe('How much of an object must be inside'),
  objects: z.array(z.enum(DETECTION_OBJECTS)).min(1).max(DETECTION_OBJECTS.length),
});
export type DetectionArea = z.output<typeof detectionArea>;

export const deviceSettings = z.object({
  orientation: z.enum(ORIENTATIONS),
  ipv4_address: optionalText(64),
  ipv4_subnet: optionalText(64),
  ipv4_gateway: optionalText(64),
  ipv6_address: optionalText(64),
  ipv6_prefix_length: z.int().nullable(),
  ipv6_gateway: optionalText(64),
  detection_areas: z.array(detectionArea).max(100),
});
export type DeviceSettings = z.output<typeof deviceSettings>;

/** What the dealer keeps on file about a device. None of it is sent to the device. */
export const deviceRecord = {
  notes: z.string(),
  address: z.string().nullable().describe('An IP address, a host name or a URL'),
  warranty_until: day.nullable(),
};

export const device = z.object({
  id,
  kind: z.enum(DEVICE_KINDS),
  name: z.string(),
  serial: z.string(),
  mac: z.string().nullable(),
  manufacturer: z.string().nullable(),
  model: z.string().nullable(),
  ...deviceRecord,
  third_party: z.boolean(),
  is_agent: z.boolean().describe('A bridge that is the site agent, running on a computer'),
  customer: named,
  site: named,
  parent: named.nullable(),
  access: z.enum(ACCESS_LEVELS),
  firmware: z.string().nullable().describe(HIDDEN),
  online: z.boolean().nullable().describe(HIDDEN),
  status: z.enum(DEVICE_STATUSES).nullable().describe(HIDDEN),
  fault: z.enum(ALERT_TYPES).nullable().describe('What is wrong although its status is `online`'),
  last_seen_at: timestamp.nullable().describe(HIDDEN),
  created_at: timestamp,
});
export type Device = z.output<typeof device>;

const latestCommand = z
  .object({
    state: z.enum(COMMAND_STATES),
    progress: z.int(),
    error: z.string().nullable().describe("In the device's own words"),
    created_at: timestamp,
  })
  .nullable();
export type LatestCommand = z.output<typeof latestCommand>;

export const server = device.extend({
  state: z.enum(UPGRADE_STATES),
  latest_firmware: z.string().nullable(),
  cameras: z.int(),
  upgrade: latestCommand,
});
export type Server = z.output<typeof server>;

export const deviceDetail = device.extend({
  version: z.int().describe('Send it back with an edit'),
  connected_devices: z.int(),
  online_changed_at: timestamp.nullable(),
  last_write_at: timestamp.nullable(),
  storage: z
    .object({
      condition: z.enum(STORAGE_CONDITIONS),
      filesystem: z.literal(STORAGE_FILESYSTEM).nullable(),
      capacity_gb: z.int().nullable(),
      failed_at: timestamp.nullable(),
      format: latestCommand,
    })
    .nullable(),
  settings: deviceSettings.nullable().describe(HIDDEN),
  configure: latestCommand.describe('How far the last change of settings has come'),
  snapshot: latestCommand,
  snapshot_at: timestamp.nullable().describe('Null without a snapshot, or without full access'),
  capabilities: z.array(z.enum(COMMAND_TYPES)).describe('The commands that it takes'),
  restart: latestCommand,
  health: deviceHealth.nullable().describe(`As last reported. ${HIDDEN}`),
  source_address: z.string().nullable().describe('Where its site agent reaches it'),
  picture: z
    .object({
      check: z.boolean(),
      verdict: z.enum(PICTURE_VERDICTS).nullable(),
      accept_view: latestCommand,
    })
    .nullable()
    .describe('Null unless its picture can be checked'),
});
export type DeviceDetail = z.output<typeof deviceDetail>;

export const deviceEvent = z.object({
  id,
  at: timestamp,
  type: z.enum(DEVICE_EVENT_TYPES),
  detail: z.string().nullable(),
});
