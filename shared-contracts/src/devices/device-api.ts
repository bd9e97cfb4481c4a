import { z } from 'zod';
import { DEVICE_KINDS, STORAGE_CONDITIONS, STORAGE_STATUSES } from '../customers/states';
import { done, id, idParams, requiredText, text } from '../schema';
import type { Operation } from '../schema';
import {
  COMMAND_STATES,
  COMMAND_TYPES,
  MAX_DEVICES_PER_SERVER,
  MAX_SERIAL_LENGTH,
  PICTURE_VERDICTS,
} from './states';

const serial = requiredText(MAX_SERIAL_LENGTH);
const TEN_YEARS_IN_SECONDS = 315_360_000;

const pixels = z.int().min(1).max(100_000);

export const deviceHealth = z
  .object({
    address: requiredText(255).describe('The host at which it answers'),
    codec: requiredText(20),
    width: pixels,
    height: pixels,
    clock_drift_seconds: z.int().describe('How far its clock is ahead'),
    recording_days: z
      .number()
      .min(0)
      .max(100_000)
      .describe('From the oldest recording to the newest'),
  })
  .partial();
export type DeviceHealth = z.output<typeof deviceHealth>;

const condition = {
  firmware: requiredText(40).optional(),
  video_loss: z.boolean().default(false),
  storage: z
    .object({
      state: z.enum([...STORAGE_CONDITIONS, ...STORAGE_STATUSES]),
      capacity_gb: z.int().min(0).max(10_000_000).optional(),
      fault: z.boolean().default(false).describe('The card or disk fails to read or write'),
    })
    .optional(),
  password_refused: z.boolean().default(false),
  picture: z.enum(PICTURE_VERDICTS).optional().describe('Left out, the last verdict stands'),
  health: deviceHealth.optional().describe('What is left out keeps its last value'),
  capabilities: z
    .array(text(40))
    .max(40)
    .optional()
    .describe('The types of command that it takes. Unknown ones are ignored'),
};

// Nothing here is a time of day, so a device's clock can be as wrong as it likes.
const heartbeat = z.object({
  sequence: z.int().min(1).describe('Higher than in every heartbeat before'),
  ...condition,
  seconds_since_last_write: z.int().min(0).max(TEN_YEARS_IN_SECONDS).optional(),
  devices: z
    .array(
      z.object({
        serial,
        online: z.boolean().nullable().describe('Null if not checked yet: the last report stands'),
        ...condition,
      }),
    )
    .max(MAX_DEVICES_PER_SERVER)
    .default([])
    .describe('Every connected device; one that is left out is offline'),
});
export type Heartbeat = z.output<typeof heartbeat>;

export const deviceApiOperations = {
  'POST /device/v1/heartbeat': {
    summary: 'Report a device and those connected to it, and collect commands',
    access: 'device',
    body: heartbeat,
    response: z.object({
      accepted: z.boolean().describe('False for a repeated or late heartbeat, which is ignored'),
      sequence: z.int().describe('The highest that was accepted'),
      interval_seconds: z.int(),
      rejected: z.array(z.string()).describe("Serials that aren't connected to this device"),
      commands: z.array(
        z.object({
          id,
          type: z.enum(COMMAND_TYPES),
          serial: z.string().describe('The device that the command is for'),
          payload: z.record(z.string(), z.unknown()),
          state: z.enum(COMMAND_STATES),
          progress: z.int(),
        }),
      ),
    }),
  },
  'GET /device/v1/devices': {
    summary: 'List the devices that this one should report',
    access: 'device',
    response: z.object({
      devices: z.array(
        z.object({
          serial: z.string(),
          kind: z.enum(DEVICE_KINDS),
          name: z.string(),
          mac: z.string().nullable(),
        }),
      ),
    }),
  },
  'POST /device/v1/commands/{id}': {
    summary: "Report a command's progress or outcome",
    access: 'device',
    params: idParams,
    body: z.object({
      state: z.enum(['running', 'succeeded', 'failed']),
      progress: z.int().min(0).max(100).default(0),
      error: text(500).optional(),
    }),
    response: z.object({ state: z.enum(COMMAND_STATES) }),
  },
  'PUT /device/v1/snapshot': {
    summary: "Store a camera's snapshot",
    access: 'device',
    body: z.object({ serial, image: z.base64().describe('A JPEG or PNG') }),
    response: done,
  },
} as const satisfies Record<string, Operation>;
