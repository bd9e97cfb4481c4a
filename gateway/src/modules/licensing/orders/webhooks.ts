import { isOneOf } from '../../../platform';
import { webhookPublisher } from '../../integrations';
import { orders } from './tables';

export const publishOrders = webhookPublisher<'order'>(async ({ db }, ids) => {
  const rows = await db.select().from(orders).where(isOneOf(orders.id, ids));
  return rows.map((order) => ({
    id: order.id,
    dealerId: order.dealerId,
    number: order.number,
    reference_number: order.referenceNumber,
    state: order.state,
    items: order.items.map(({ sku, quantity, unit_price }) => ({ sku, quantity, unit_price })),
    total: order.total,
    paid_at: order.paidAt,
  }));
});
