import { z } from 'zod';
import { CUSTOMER_FIELD_LENGTHS } from '../customers/limits';
import { DEVICE_KINDS } from '../customers/states';
import { MAX_PAGE_SIZE, SERVER_PAGE_SIZE } from '../rules';
import {
  codeText,
  done,
  givenDay,
  id,
  idParams,
  listOperations,
  originalOf,
  requiredLine,
  text,
} from '../schema';
import type { Operation } from '../schema';
import {
  device,
  deviceDetail,
  deviceEvent,
  deviceRecord,
  deviceSettings,
  optionalText,
  server,
} from './schemas';
import {
  MAX_DEVICE_ADDRESS_LENGTH,
  MAX_DEVICE_NAME_LENGTH,
  MAX_MODEL_LENGTH,
  MAX_SERIAL_LENGTH,
  SERVER_KINDS,
  UPGRADE_STATES,
} from './states';

const kind = z.enum(DEVICE_KINDS);
const name = requiredLine(MAX_DEVICE_NAME_LENGTH);
const serial = codeText(MAX_SERIAL_LENGTH).min(1);
const version = z.int().describe('The version that this change was made to');
const make = {
  mac: optionalText(64).optional(),
  manufacturer: optionalText(MAX_MODEL_LENGTH).optional(),
  model: optionalText(MAX_MODEL_LENGTH).optional(),
};
const place = { site_id: id, parent_id: id.nullish().describe('A bridge or an NVR at that site') };
const firmwareVersion = z.string().regex(/^\d{1,6}(\.\d{1,6}){1,3}$/);

const withToken = z.object({
  id,
  token: z.string().nullable().describe('Given once, to a device that now reports for itself'),
});

export const deviceOperations = {
  ...listOperations('/cf/v1/dealer-management/devices', {
    of: 'devices',
    access: 'devices',
    row: device,
    filters: {
      id,
      kind,
      kinds: z.array(kind),
      online: z
        .enum(['true', 'false', 'offline', 'waiting', 'restricted'])
        .describe('`false` is both `offline` and `waiting`, which is for a first report'),
      customerId: id,
      siteId: id,
      parentId: id,
    },
    sorts: ['name', 'kind', 'serial', 'site_name', 'bridge'],
    defaultSort: 'name',
  }),
  'GET /cf/v1/dealer-management/devices/{id}': {
    summary: 'Read a device',
    access: 'devices',
    params: idParams,
    response: deviceDetail,
  },
  'POST /cf/v1/dealer-management/customers/{id}/devices': {
    summary: 'Add a device',
    access: 'editDevices',
    params: idParams,
    body: z.strictObject({ kind, name, serial, ...make, ...place }),
    response: withToken,
  },
  'PUT /cf/v1/dealer-management/devices/{id}': {
    summary: 'Change the given fields and settings of a device',
    access: 'editDevices',
    params: idParams,
    body: z.strictObject({
      version,
      name: name.optional(),
      ...make,
      ...deviceSettings.partial().shape,
    }),
    response: z.object({ version: z.int() }),
  },
  'PUT /cf/v1/dealer-management/devices/{id}/record': {
    summary: "Change the dealer's own notes, address and warranty date, at any level of access",
    access: 'editDevices',
    params: idParams,
    body: z.strictObject({
      notes: text(CUSTOMER_FIELD_LENGTHS.notes),
      address: optionalText(MAX_DEVICE_ADDRESS_LENGTH),
      warranty_until: givenDay.nullable(),
      original: originalOf(deviceRecord),
    }),
    response: deviceDetail,
  },
  'POST /cf/v1/dealer-management/devices/{id}/move': {
    summary: 'Move a device, with whatever is connected to it, to another site or parent',
    access: 'editDevices',
    params: idParams,
    body: z.strictObject({ version, ...place }),
    response: withToken,
  },
  'POST /cf/v1/dealer-management/devices/{id}/replace': {
    summary: "Put a new unit in a device's place, keeping its name, settings and history",
    access: 'editDevices',
    params: idParams,
    body: z.strictObject({ version, serial, ...make }),
    response: withToken,
  },
  'DELETE /cf/v1/dealer-management/devices/{id}': {
    summary: 'Remove a device',
    access: 'editDevices',
    params: idParams,
    query: z.object({
      connected_devices: z.coerce
        .number<number>()
        .int()
        .default(0)
        .describe('How many connected devices go with it; any other number is refused'),
    }),
    response: done,
  },
  'POST /cf/v1/dealer-management/devices/{id}/token': {
    summary: "Replace a device's token",
    access: 'editDevices',
    params: idParams,
    response: withToken,
  },
  'POST /cf/v1/dealer-management/devices/{id}/format': {
    summary: "Erase and format a device's SD card or disk",
    access: 'editDevices',
    params: idParams,
    response: done,
  },
  'POST /cf/v1/dealer-management/devices/{id}/snapshot': {
    summary: 'Ask a camera for a new snapshot',
    access: 'editDevices',
    params: idParams,
    response: done,
  },
  'POST /cf/v1/dealer-management/devices/{id}/restart': {
    summary: 'Restart a device',
    access: 'editDevices',
    params: idParams,
    response: done,
  },
  'POST /cf/v1/dealer-management/devices/{id}/accept_view': {
    summary: "Take a camera's present view as its reference",
    access: 'editDevices',
    params: idParams,
    response: done,
  },
  'PUT /cf/v1/dealer-management/devices/{id}/picture_check': {
    summary: "Turn the check of a camera's picture on or off",
    access: 'editDevices',
    params: idParams,
    body: z.strictObject({ enabled: z.boolean() }),
    response: done,
  },
  'GET /cf/v1/dealer-management/devices/{id}/snapshot': {
    summary: "Read a camera's last snapshot",
    access: 'devices',
    params: idParams,
    query: z.object({ at: z.string().optional().describe('Makes a browser fetch a newer one') }),
    produces: 'image/*',
    response: z.string(),
  },
  ...listOperations('/cf/v1/dealer-management/device_events', {
    of: 'events in the history of devices',
    access: 'devices',
    row: deviceEvent,
    filters: { deviceId: id },
    sorts: ['at'],
    defaultSort: '-at',
  }),

  ...listOperations('/cf/v1/dealer-management/servers', {
    of: 'bridges and NVRs with their upgrade states',
    access: 'devices',
    row: server,
    filters: { id, customerId: id, siteId: id, state: z.enum(UPGRADE_STATES) },
    sorts: ['site_name', 'name'],
    defaultSort: 'site_name',
    pageSize: SERVER_PAGE_SIZE,
  }),
  'POST /cf/v1/dealer-management/upgrades': {
    summary: 'Upgrade bridges and NVRs: all of them, or none',
    access: 'editDevices',
    body: z.strictObject({ device_ids: z.array(id).min(1).max(MAX_PAGE_SIZE) }),
    response: z.object({ started: z.int() }),
  },
  'PUT /platform/v1/firmware': {
    summary: 'Publish the firmware that bridges or NVRs upgrade to',
    access: 'operator',
    command: 'publish-firmware',
    body: z.strictObject({
      kind: z.enum(SERVER_KINDS),
      version: firmwareVersion,
      oldest_upgradable: firmwareVersion.describe('Older units need customer service'),
      url: z.url({ protocol: /^https$/ }).describe('Where devices fetch the image'),
      sha256: z.hash('sha256'),
    }),
    response: done,
  },
} as const satisfies Record<string, Operation>;
