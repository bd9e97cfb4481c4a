import type { DeviceEventType } from '@portal/shared-contracts/devices';
import { announceForCustomers } from '../../../platform';
import type { Db } from '../../../platform';
import type { deviceEvents, DeviceRow } from './tables';

export type NewEvent = typeof deviceEvents.$inferInsert;
export type DeviceRef = Pick<DeviceRow, 'id' | 'dealerId' | 'customerId'>;

/** The columns that tie a row of another table to its device. */
export const about = ({ id, dealerId, customerId }: DeviceRef) => ({
  deviceId: id,
  dealerId,
  customerId,
});

export const eventOf = (
  device: DeviceRef,
  type: DeviceEventType,
  at: Date,
  detail?: string | null,
): NewEvent => ({ ...about(device), type, at, detail });

/** Tells open tabs, once for each customer. */
export const announceDevices = (db: Db, changed: Omit<DeviceRef, 'id'>[]): Promise<void> =>
  announceForCustomers(db, 'devices', changed);
