import type { ActivityAction } from '@portal/shared-contracts/activity';
import { announce, recordActivity } from '../../platform';
import type { Target } from '../../platform';

/** Logs the change and tells the open tabs. */
export async function noteRevenueChange(
  context: Parameters<typeof recordActivity>[0],
  action: ActivityAction,
  target: Target,
): Promise<void> {
  await recordActivity(context, action, target);
  const { dealerId } = context.actor;
  await announce(context.db, { topic: 'revenue', dealerId, customerId: target.customerId });
}
