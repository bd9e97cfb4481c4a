import type { DeviceKind, StorageCondition, StorageStatus } from '../customers';

/** The kinds that other devices connect to, and that the server list upgrades. */
export const SERVER_KINDS = ['bridge', 'nvr'] as const;
export type ServerKind = (typeof SERVER_KINDS)[number];

export const isServer = (kind: DeviceKind): kind is ServerKind =>
  kind === 'bridge' || kind === 'nvr';
export const hasVideo = (kind: DeviceKind): boolean => kind === 'camera' || kind === 'encoder';
export const needsMac = (kind: DeviceKind): boolean => kind !== 'iot';

export const OWN_MANUFACTURER = 'Kestrel';
export const isThirdParty = (manufacturer: string | null | undefined): boolean =>
  !!manufacturer && !manufacturer.toLowerCase().startsWith(OWN_MANUFACTURER.toLowerCase());

export const DEVICE_STATUSES = [
  'online',
  'offline',
  'waiting',
  'video_loss',
  'password_refused',
  'upgrading',
  'inaccessible',
] as const;
export type DeviceStatus = (typeof DEVICE_STATUSES)[number];

/** What a link to the device list can narrow it to. */
export type DeviceFilter = {
  kind?: DeviceKind;
  online?: 'true' | 'false' | 'offline' | 'waiting' | 'restricted';
  customerId?: string;
  siteId?: string;
};

export const UPGRADE_STATES = [
  'available',
  'upgrading',
  'up_to_date',
  'too_old',
  'unknown',
] as const;
export type UpgradeState = (typeof UPGRADE_STATES)[number];

export const COMMAND_TYPES = [
  'upgrade',
  'format',
  'configure',
  'snapshot',
  'restart',
  'accept_view',
  'discover',
] as const;
export type CommandType = (typeof COMMAND_TYPES)[number];

/** The commands of a device that has never said which it takes. */
export const DEFAULT_CAPABILITIES: readonly CommandType[] = [
  'upgrade',
  'format',
  'configure',
  'snapshot',
];

export const PICTURE_FAULTS = ['blocked', 'blurred', 'moved'] as const;
export type PictureFault = (typeof PICTURE_FAULTS)[number];

export const isPictureFault = (verdict: string | null | undefined): verdict is PictureFault =>
  PICTURE_FAULTS.some((fault) => fault === verdict);

/** `learning` means that there is no reference view to compare with yet. */
export const PICTURE_VERDICTS = ['learning', 'clear', ...PICTURE_FAULTS] as const;
export type PictureVerdict = (typeof PICTURE_VERDICTS)[number];

/** From here on, a camera's recordings carry a misleading time. */
export const NOTABLE_CLOCK_DRIFT_SECONDS = 60;

export const COMMAND_STATES = ['queued', 'running', 'succeeded', 'failed', 'cancelled'] as const;
export type CommandState = (typeof COMMAND_STATES)[number];

export const DEVICE_EVENT_TYPES = [
  'online',
  'offline',
  'video_lost',
  'video_restored',
  'storage_failed',
  'storage_recovered',
  'upgrade_started',
  'upgraded',
  'upgrade_failed',
  'formatted',
  'format_failed',
  'moved',
  'replaced',
  'password_refused',
  'password_accepted',
  'picture_blocked',
  'picture_blurred',
  'picture_moved',
  'picture_clear',
  'address_changed',
  'restarted',
  'restart_failed',
  'view_accepted',
] as const;
export type DeviceEventType = (typeof DEVICE_EVENT_TYPES)[number];

export const CONDITION_OF_STATUS: Record<StorageStatus, StorageCondition> = {
  ready: 'normal',
  formatting: 'formatting',
  detached: 'noSDCard',
};

export const ORIENTATIONS = ['normal', 'rotate_90', 'rotate_180', 'rotate_270', 'mirror'] as const;
export type Orientation = (typeof ORIENTATIONS)[number];

export const DETECTION_TYPES = ['intrusion', 'loitering', 'entrance', 'exit'] as const;
export type DetectionType = (typeof DETECTION_TYPES)[number];

export const DETECTION_OBJECTS = ['vehicle', 'motorcycle', 'pedestrian'] as const;
export type DetectionObject = (typeof DETECTION_OBJECTS)[number];

export const AREA_CORNERS = { min: 3, max: 10 } as const;
export const MAX_TIME_THRESHOLD_SECONDS = 600;
export const MAX_DEVICE_NAME_LENGTH = 100;
export const MAX_SERIAL_LENGTH = 64;
export const MAX_MODEL_LENGTH = 100;
export const MAX_DEVICE_ADDRESS_LENGTH = 300;
export const MAX_DEVICES_PER_SERVER = 1000;
