import type { ActivityAction } from '@portal/shared-contracts/activity';
import { recordActivity } from '../activity/record';
import type { AuthoredWork } from '../customers/records';
import { announceDevices } from './events';
import type { DeviceRow } from './tables';

/** Puts what a person did to a device in the activity log, and tells open tabs. */
export async function recordChange(
  work: AuthoredWork,
  action: ActivityAction,
  { id, name, dealerId, customerId }: Pick<DeviceRow, 'id' | 'name' | 'dealerId' | 'customerId'>,
): Promise<void> {
  await recordActivity(work, action, { id, name, customerId });
  await announceDevices(work.db, [{ dealerId, customerId }]);
}
