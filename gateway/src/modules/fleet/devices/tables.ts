import type { DeviceKind, StorageCondition } from '@portal/shared-contracts/customers';
import type {
  CommandState,
  CommandType,
  DeviceEventType,
  DeviceHealth,
  DeviceSettings,
  PictureVerdict,
  ServerKind,
} from '@portal/shared-contracts/devices';
import { bigint, boolean, date, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../../../platform';

export const devices = pgTable('devices', {
  id: primaryId(),
  dealerId: uuid().notNull(),
  customerId: uuid().notNull(),
  siteId: uuid().notNull(),
  parentId: uuid(),
  kind: text().$type<DeviceKind>().notNull(),
  name: text().notNull(),
  serial: text().notNull(),
  mac: text(),
  manufacturer: text(),
  model: text(),
  firmware: text(),
  notes: text().notNull().default(''),
  address: text(),
  warrantyUntil: date(),
  thirdParty: boolean().notNull().default(false),
  createdAt: instant().notNull(),
  removedAt: instant(),
  version: integer().notNull().default(1),
  editedBy: text(),
  settings: jsonb().$type<Partial<DeviceSettings>>().notNull().default({}),

  isAgent: boolean().notNull().default(false),
  /** For a camera that a site agent watches: which unit it is, and which of its video sources. */
  sourceId: uuid(),
  channel: text(),
  pictureCheck: boolean().notNull().default(true),

  tokenHash: text(),
  tokenGeneration: integer().notNull().default(0),
  heartbeatSequence: bigint({ mode: 'number' }).notNull().default(0),

  online: boolean().notNull().default(false),
  /** When it went down or came back. Null until it first reports. */
  onlineChangedAt: instant(),
  /** Null until it first reports. While a connected device is online, its parent's is the fresh one. */
  lastSeenAt: instant(),
  /** This and the storage columns keep their last report while the device is offline. */
  videoLostAt: instant(),
  storageCondition: text().$type<StorageCondition>(),
  storageCapacityGb: integer(),
  storageFailedAt: instant(),
  /** When a recorder last wrote video, by the gateway's clock. */
  lastWriteAt: instant(),
  passwordRefusedAt: instant(),
  picture: text().$type<PictureVerdict>(),
  pictureFailedAt: instant(),
  health: jsonb().$type<DeviceHealth>().notNull().default({}),
  /** The commands that it takes. Null if it has never said. */
  capabilities: jsonb().$type<CommandType[]>(),
});
export type DeviceRow = typeof devices.$inferSelect;

const aboutADevice = () => ({
  dealerId: uuid().notNull(),
  customerId: uuid().notNull(),
  deviceId: uuid().notNull(),
});

/** Orders rows of the same moment. */
const position = () => bigint({ mode: 'number' }).generatedAlwaysAsIdentity();

export const deviceEvents = pgTable('device_events', {
  id: primaryId(),
  position: position(),
  ...aboutADevice(),
  at: instant().notNull(),
  type: text().$type<DeviceEventType>().notNull(),
  detail: text(),
});

/** Where a device was, and which unit it was, until it was moved or replaced. */
export const pastPlacements = pgTable('past_placements', {
  position: position(),
  ...aboutADevice(),
  siteId: uuid().notNull(),
  parentId: uuid(),
  serial: text().notNull(),
  model: text(),
  endedAt: instant().notNull(),
});

export const deviceCommands = pgTable('device_commands', {
  id: primaryId(),
  position: position(),
  ...aboutADevice(),
  type: text().$type<CommandType>().notNull(),
  payload: jsonb().$type<Record<string, unknown>>().notNull().default({}),
  state: text().$type<CommandState>().notNull().default('queued'),
  progress: integer().notNull().default(0),
  error: text(),
  createdAt: instant().notNull(),
  expiresAt: instant(),
  finishedAt: instant(),
});
export type CommandRow = typeof deviceCommands.$inferSelect;

export const deviceSnapshots = pgTable('device_snapshots', {
  ...aboutADevice(),
  mediaType: text().notNull(),
  image: text('image_base64').notNull(),
  takenAt: instant().notNull(),
});

export const firmwareReleases = pgTable('firmware_releases', {
  kind: text().$type<ServerKind | 'agent'>().primaryKey(),
  version: text().notNull(),
  oldestUpgradable: text().notNull(),
  url: text().notNull(),
  sha256: text('sha256').notNull(),
});

export const fleetWatch = pgTable('fleet_watch', {
  singleton: boolean().primaryKey().default(true),
  listeningSince: instant().notNull(),
  checkedAt: instant().notNull(),
});

/** How many devices in service there are of each sort. Triggers keep it; always sum `size`. */
export const deviceTallies = pgTable('device_tallies', {
  dealerId: uuid().notNull(),
  customerId: uuid().notNull(),
  siteId: uuid().notNull(),
  kind: text().$type<DeviceKind>().notNull(),
  online: boolean().notNull(),
  hasReported: boolean().notNull(),
  size: integer().notNull(),
});

/** The devices in service that aren't online. Triggers keep it, in place of an index on `online`. */
export const offlineDevices = pgTable('offline_devices', {
  id: uuid().notNull(),
  dealerId: uuid().notNull(),
  customerId: uuid().notNull(),
  hasReported: boolean().notNull(),
});
