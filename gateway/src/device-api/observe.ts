import type { StorageCondition, StorageStatus } from '@portal/shared-contracts/customers';
import { CONDITION_OF_STATUS } from '@portal/shared-contracts/devices';
import type { DeviceEventType, Heartbeat } from '@portal/shared-contracts/devices';
import type { DeviceRow } from '../devices/tables';

export type Report = Pick<Heartbeat, 'firmware' | 'video_loss' | 'storage'>;

type Observed = Pick<
  DeviceRow,
  | 'kind'
  | 'online'
  | 'firmware'
  | 'videoLostAt'
  | 'storageCondition'
  | 'storageCapacityGb'
  | 'storageFailedAt'
>;

export interface Observation {
  /** Only the columns that differ, so that a steady device costs no write. */
  changes: Partial<DeviceRow>;
  events: DeviceEventType[];
}

const conditionOf = (state: StorageCondition | StorageStatus): StorageCondition =>
  state === 'ready' || state === 'detached' ? CONDITION_OF_STATUS[state] : state;

/** What it changes about a device to hear that it is online, in this condition. */
export function observe(before: Observed, report: Report, now: Date): Observation {
  const changes: Partial<DeviceRow> = {};
  const events: DeviceEventType[] = [];

  if (!before.online) {
    Object.assign(changes, { online: true, onlineChangedAt: now, lastSeenAt: now });
    events.push('online');
  }
  if (report.firmware && report.firmware !== before.firmware) changes.firmware = report.firmware;
  if (report.video_loss !== (before.videoLostAt !== null)) {
    changes.videoLostAt = report.video_loss ? now : null;
    events.push(report.video_loss ? 'video_lost' : 'video_restored');
  }
  if (!report.storage) return { changes, events };

  const { state, capacity_gb: capacity = null, fault } = report.storage;
  const condition = conditionOf(state);
  // A camera may well have no card, but a recorder can't do without its disk.
  const hasFailed =
    fault || (before.kind === 'nvr' && (condition === 'noSDCard' || condition === 'unformatted'));
  if (condition !== before.storageCondition) changes.storageCondition = condition;
  if (capacity !== before.storageCapacityGb) changes.storageCapacityGb = capacity;
  if (hasFailed !== (before.storageFailedAt !== null)) {
    changes.storageFailedAt = hasFailed ? now : null;
    events.push(hasFailed ? 'storage_failed' : 'storage_recovered');
  }
  return { changes, events };
}
