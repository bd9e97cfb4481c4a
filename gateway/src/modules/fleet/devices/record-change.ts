import type { ActivityAction } from '@portal/shared-contracts/activity';
import { recordActivity } from '../../../platform';
import type { AuthoredContext } from '../../../platform';
import { announceDevices } from './history';
import type { DeviceRow } from './tables';
import { publishDevices } from './webhooks';

const EVENT_OF_ACTION: Partial<Record<ActivityAction, 'device.created' | 'device.updated'>> = {
  'device.added': 'device.created',
  'agent.paired': 'device.created',
  'device.changed': 'device.updated',
  'device.replaced': 'device.updated',
};

/** Puts what a person did to a device in the activity log, and tells open tabs and webhooks. */
export async function recordChange(
  context: AuthoredContext,
  action: ActivityAction,
  { id, name, dealerId, customerId }: Pick<DeviceRow, 'id' | 'name' | 'dealerId' | 'customerId'>,
): Promise<void> {
  await recordActivity(context, action, { id, name, customerId });
  await announceDevices(context.db, [{ dealerId, customerId }]);
  const event = EVENT_OF_ACTION[action];
  if (event) await publishDevices(context, event, [{ id, dealerId }]);
}
