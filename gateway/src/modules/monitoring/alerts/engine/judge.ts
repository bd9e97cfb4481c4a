import { NOT_RECORDING_MINUTES } from '@portal/shared-contracts/alerts';
import type { AlertType } from '@portal/shared-contracts/alerts';
import type { DeviceKind } from '@portal/shared-contracts/customers';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import type { DeviceRow } from '../../../fleet';

export const OFFLINE_TYPE: Record<DeviceKind, AlertType> = {
  bridge: 'box_offline',
  nvr: 'box_offline',
  camera: 'ipc_offline',
  encoder: 'ipc_offline',
  iot: 'iot_device_offline',
};

export const NOT_RECORDING_MS = NOT_RECORDING_MINUTES * MINUTE_MS;

type Presence = Pick<DeviceRow, 'online' | 'onlineChangedAt' | 'lastSeenAt'>;

/** A device as its heartbeats left it. */
export interface Observed
  extends
    Presence,
    Pick<
      DeviceRow,
      | 'kind'
      | 'videoLostAt'
      | 'storageFailedAt'
      | 'lastWriteAt'
      | 'passwordRefusedAt'
      | 'picture'
      | 'pictureFailedAt'
    > {
  /** When the customer last allowed monitoring again. */
  monitoredSince: Date | null;
  /** When it last changed parents. */
  reconnectedAt: Date | null;
  parent: Presence | null;
  hasStoppedWriting: boolean;
  isNotRecording: boolean;
}

export type Finding =
  | { status: 'faulty'; since: Date }
  | { status: 'sound'; heardAt: Date }
  /** Another fault hides this one, so nothing opens and nothing resolves. */
  | { status: 'unknown' };

const UNKNOWN: Finding = { status: 'unknown' };

export const latest = (first: Date, ...others: (Date | null | undefined)[]): Date =>
  others.reduce<Date>((last, each) => (each && each > last ? each : last), first);

/** What is known about one kind of fault in one device. */
export function judge(device: Observed, type: AlertType): Finding {
  const { parent, lastWriteAt } = device;
  // A replacement that has yet to report is down since the unit before it was last heard.
  const lastSeenAt = device.lastSeenAt ?? device.onlineChangedAt;
  const heardAt = parent ? parent.lastSeenAt : lastSeenAt;
  if (!heardAt || !lastSeenAt || parent?.online === false) return UNKNOWN;

  // Whatever has just come back gets its full time to start up.
  const faultySince = (began: Date | null): Finding =>
    began
      ? {
          status: 'faulty',
          since: latest(
            began,
            device.onlineChangedAt,
            parent?.onlineChangedAt,
            device.reconnectedAt,
            device.monitoredSince,
          ),
        }
      : { status: 'sound', heardAt };

  if (type === OFFLINE_TYPE[device.kind]) return faultySince(device.online ? null : lastSeenAt);
  if (!device.online) return UNKNOWN;
  if (type === 'password_refused') return faultySince(device.passwordRefusedAt);
  if (device.passwordRefusedAt) return UNKNOWN;
  if (type === 'video_loss_started') return faultySince(device.videoLostAt);
  if (type === 'storage_fault') return faultySince(device.storageFailedAt);
  if (type.startsWith('picture_')) {
    if (device.videoLostAt) return UNKNOWN;
    return faultySince(type === `picture_${device.picture}` ? device.pictureFailedAt : null);
  }
  if (type !== 'not_recording' || device.kind !== 'nvr') return UNKNOWN;
  if (device.isNotRecording) return faultySince(lastWriteAt);
  return device.hasStoppedWriting ? UNKNOWN : faultySince(null);
}
