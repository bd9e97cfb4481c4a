import type { ActivityAction } from '@portal/shared-contracts/activity';
import { workOrderNumber } from '@portal/shared-contracts/work-orders';
import type { WorkEventType } from '@portal/shared-contracts/work-orders';
import { announce, only, recordActivity } from '../../../platform';
import type { AuthoredContext } from '../../../platform';
import { workEvents } from '../tables';
import type { WorkOrderRow } from '../tables';

type Details = Partial<Omit<typeof workEvents.$inferInsert, 'type'>>;

/** Every change to a work order calls this, which also tells the open tabs. Gives the entry's id. */
export async function addToTimeline(
  { db, now, actor }: AuthoredContext,
  { id: workOrderId, dealerId, customerId }: WorkOrderRow,
  type: WorkEventType,
  details?: Details,
): Promise<string> {
  const event = {
    workOrderId,
    dealerId,
    customerId,
    type,
    at: now,
    author: actor.name ?? '',
    ...details,
  };
  const { id } = only(await db.insert(workEvents).values(event).returning({ id: workEvents.id }));
  await announce(db, { topic: 'work', dealerId, customerId });
  return id;
}

export function logChange(
  context: AuthoredContext,
  action: ActivityAction,
  order: WorkOrderRow,
): Promise<void> {
  const { id, customerId, number, title } = order;
  return recordActivity(context, action, {
    id,
    customerId,
    name: `${workOrderNumber(number)} ${title}`,
  });
}
