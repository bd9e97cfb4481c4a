import { workOrderNumber } from '@portal/shared-contracts/work-orders';
import { isOneOf } from '../../../platform';
import { webhookPublisher } from '../../integrations';
import { workOrders } from '../tables';

export const publishWorkOrders = webhookPublisher<'work_order'>(async ({ db }, ids) => {
  const rows = await db.select().from(workOrders).where(isOneOf(workOrders.id, ids));
  return rows.map((order) => ({
    id: order.id,
    dealerId: order.dealerId,
    number: workOrderNumber(order.number),
    title: order.title,
    priority: order.priority,
    state: order.state,
    customer_id: order.customerId,
    site_id: order.siteId,
    assignee_id: order.assigneeId,
    starts_at: order.startsAt,
    duration_minutes: order.durationMinutes,
  }));
});
