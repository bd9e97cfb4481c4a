import type { InputOf } from '@portal/shared-contracts/api';
import type { DeviceKind } from '@portal/shared-contracts/customers';
import { isPictureFault, isServer } from '@portal/shared-contracts/devices';
import type { Heartbeat } from '@portal/shared-contracts/devices';
import { SECOND_MS } from '@portal/shared-contracts/rules';
import type { DeviceRow } from '../modules/fleet/devices/tables';
import type { Fault } from './tables';

export const STORAGE_GB: Partial<Record<DeviceKind, number>> = { camera: 128, nvr: 8000 };

export const LATEST_FIRMWARE = '4.2.1';
/** Older than the demo's release, so that a new bridge has an upgrade to try. */
export const FACTORY_FIRMWARE = '4.1.6';

/** A simulated device. It stores no state of its own, and continues from its last report. */
export interface Unit extends Pick<
  DeviceRow,
  | 'id'
  | 'kind'
  | 'serial'
  | 'firmware'
  | 'storageCondition'
  | 'lastWriteAt'
  | 'sourceId'
  | 'picture'
> {
  fault: Fault | null;
}

function conditionOf({ kind, firmware, storageCondition, fault }: Unit) {
  const state = storageCondition ?? 'normal';
  const capacity = state === 'noSDCard' ? undefined : STORAGE_GB[kind];
  return {
    firmware: firmware ?? (isServer(kind) ? FACTORY_FIRMWARE : LATEST_FIRMWARE),
    video_loss: fault === 'video_loss',
    storage:
      kind in STORAGE_GB ? { state, capacity_gb: capacity, fault: fault === 'storage' } : undefined,
  };
}

function seenByAgent({ picture, fault }: Unit): Partial<Heartbeat> {
  return {
    password_refused: fault === 'password',
    picture: isPictureFault(picture) ? picture : 'clear',
    health: { codec: 'H.264', width: 1920, height: 1080 },
    capabilities: ['snapshot', 'restart', 'accept_view'],
  };
}

export function heartbeatOf(
  unit: Unit,
  connected: Unit[],
  sequence: number,
  now: Date,
): InputOf<'POST /device/v1/heartbeat'>['body'] {
  const lastWrite = (unit.fault === 'not_recording' ? unit.lastWriteAt : null) ?? now;
  const writeAge = Math.max(0, Math.round((now.getTime() - lastWrite.getTime()) / SECOND_MS));
  return {
    sequence,
    ...conditionOf(unit),
    seconds_since_last_write: unit.kind === 'nvr' ? writeAge : undefined,
    devices: connected.map((each) => ({
      serial: each.serial,
      online: each.fault !== 'offline',
      ...conditionOf(each),
      ...(each.sourceId && seenByAgent(each)),
    })),
  };
}
