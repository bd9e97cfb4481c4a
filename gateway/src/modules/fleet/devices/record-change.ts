import type { ActivityAction } from '@portal/shared-contracts/activity';
import { recordActivity } from '../../../platform';
import type { AuthoredContext } from '../../../platform';
import { announceDevices } from './history';
import type { DeviceRow } from './tables';

/** Puts what a person did to a device in the activity log, and tells open tabs. */
export async function recordChange(
  context: AuthoredContext,
  action: ActivityAction,
  { id, name, dealerId, customerId }: Pick<DeviceRow, 'id' | 'name' | 'dealerId' | 'customerId'>,
): Promise<void> {
  await recordActivity(context, action, { id, name, customerId });
  await announceDevices(context.db, [{ dealerId, customerId }]);
}
