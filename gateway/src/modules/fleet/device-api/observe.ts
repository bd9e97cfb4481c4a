import { isDeepStrictEqual } from 'node:util';
import type { StorageCondition, StorageStatus } from '@portal/shared-contracts/customers';
import {
  COMMAND_TYPES,
  CONDITION_OF_STATUS,
  isPictureFault,
} from '@portal/shared-contracts/devices';
import type { DeviceEventType, Heartbeat } from '@portal/shared-contracts/devices';
import type { DeviceRow } from '../devices/tables';

export type Report = Omit<Heartbeat['devices'][number], 'serial' | 'online'>;

type Observed = Pick<
  DeviceRow,
  | 'kind'
  | 'online'
  | 'firmware'
  | 'videoLostAt'
  | 'storageCondition'
  | 'storageCapacityGb'
  | 'storageFailedAt'
  | 'passwordRefusedAt'
  | 'pictureCheck'
  | 'picture'
  | 'health'
  | 'capabilities'
>;

export interface Observation {
  /** Only the columns that differ, so that a steady device costs no write. */
  changes: Partial<DeviceRow>;
  events: { type: DeviceEventType; detail?: string }[];
}

/** Notes what differs in one part of a report. */
type Comparison = (before: Observed, report: Report, now: Date, noted: Observation) => void;

/** A measured drift wobbles by a second or two, which is not worth a write. */
const DRIFT_TOLERANCE_SECONDS = 5;

const conditionOf = (state: StorageCondition | StorageStatus): StorageCondition =>
  state === 'ready' || state === 'detached' ? CONDITION_OF_STATUS[state] : state;

const comparePresence: Comparison = (before, _, now, { changes, events }) => {
  if (before.online) return;
  Object.assign(changes, { online: true, onlineChangedAt: now, lastSeenAt: now });
  events.push({ type: 'online' });
};

const compareSoftware: Comparison = (before, { firmware, capabilities }, _, { changes }) => {
  if (firmware && firmware !== before.firmware) changes.firmware = firmware;
  if (!capabilities) return;
  const known = COMMAND_TYPES.filter((type) => capabilities.includes(type));
  if (!isDeepStrictEqual(known, before.capabilities)) changes.capabilities = known;
};

const compareVideo: Comparison = (before, report, now, { changes, events }) => {
  const { password_refused: isRefused, video_loss: isLost } = report;
  if (isRefused !== (before.passwordRefusedAt !== null)) {
    changes.passwordRefusedAt = isRefused ? now : null;
    events.push({ type: isRefused ? 'password_refused' : 'password_accepted' });
  }
  // Without the password nobody knows whether there is video.
  if (!isRefused && isLost !== (before.videoLostAt !== null)) {
    changes.videoLostAt = isLost ? now : null;
    events.push({ type: isLost ? 'video_lost' : 'video_restored' });
  }
};

const comparePicture: Comparison = (before, { picture }, now, { changes, events }) => {
  if (!picture || !before.pictureCheck || picture === before.picture) return;
  changes.picture = picture;
  changes.pictureFailedAt = isPictureFault(picture) ? now : null;
  if (isPictureFault(picture)) events.push({ type: `picture_${picture}` });
  else if (picture === 'clear' && isPictureFault(before.picture))
    events.push({ type: 'picture_clear' });
};

const compareHealth: Comparison = ({ health: last }, report, _, { changes, events }) => {
  const health = { ...last, ...report.health };
  const driftChange = (health.clock_drift_seconds ?? 0) - (last.clock_drift_seconds ?? Infinity);
  if (Math.abs(driftChange) < DRIFT_TOLERANCE_SECONDS)
    health.clock_drift_seconds = last.clock_drift_seconds;
  if (!isDeepStrictEqual(health, last)) changes.health = health;
  if (last.address && health.address !== last.address)
    events.push({ type: 'address_changed', detail: `${last.address} → ${health.address}` });
};

const compareStorage: Comparison = (before, { storage }, now, { changes, events }) => {
  if (!storage) return;
  const { state, capacity_gb: capacity = null, fault } = storage;
  const condition = conditionOf(state);
  // A camera may well have no card, but a recorder can't do without its disk.
  const hasFailed =
    fault || (before.kind === 'nvr' && (condition === 'noSDCard' || condition === 'unformatted'));
  if (condition !== before.storageCondition) changes.storageCondition = condition;
  if (capacity !== before.storageCapacityGb) changes.storageCapacityGb = capacity;
  if (hasFailed !== (before.storageFailedAt !== null)) {
    changes.storageFailedAt = hasFailed ? now : null;
    events.push({ type: hasFailed ? 'storage_failed' : 'storage_recovered' });
  }
};

const COMPARISONS = [
  comparePresence,
  compareSoftware,
  compareVideo,
  comparePicture,
  compareHealth,
  compareStorage,
];

/** What it changes about a device to hear that it is online, in this condition. */
export function observe(before: Observed, report: Report, now: Date): Observation {
  const noted: Observation = { changes: {}, events: [] };
  for (const compare of COMPARISONS) compare(before, report, now, noted);
  return noted;
}

export const hasChanges = ({ changes }: Observation): boolean => Object.keys(changes).length > 0;
