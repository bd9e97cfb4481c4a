import type { ActivityAction } from '@portal/shared-contracts/activity';
import { recordActivity } from '../activity/record';
import type { Target } from '../activity/record';
import { announce } from '../live/announce';

/** Logs the change and tells the open tabs. */
export async function noteRevenueChange(
  work: Parameters<typeof recordActivity>[0],
  action: ActivityAction,
  target: Target,
): Promise<void> {
  await recordActivity(work, action, target);
  const { dealerId } = work.actor;
  await announce(work.db, { topic: 'revenue', dealerId, customerId: target.customerId });
}
