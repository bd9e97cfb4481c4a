import { licenseName } from '@portal/shared-contracts/licenses';
import { ORDER_STATE_LABELS } from '@portal/shared-contracts/orders';
import { and, desc, eq, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { during, equals, isOneOf, searchTextHolds } from '../../../platform';
import type { Db, ListOf } from '../../../platform';
import { orderRefunds, orders } from './tables';

export const selectOrders = (db: Db, where: SQL) =>
  db
    .select({
      id: orders.id,
      number: orders.number,
      state: orders.state,
      items: orders.items,
      total: orders.total,
      refunded: sql<number>`greatest(sum(${orderRefunds.amount}), ${orders.repaid})::int`,
      refund_pending: sql<number>`greatest(sum(${orderRefunds.amount}) - ${orders.repaid}, 0)::int`,
      reference_number: orders.referenceNumber,
      note: orders.note,
      placed_by: orders.placedBy,
      is_test: orders.isTest,
      payment_url: sql<
        string | null
      >`case when ${orders.state} = 'pending' then ${orders.paymentUrl} end`,
      payment_id: orders.paymentId,
      created_at: orders.createdAt,
      paid_at: orders.paidAt,
    })
    .from(orders)
    .leftJoin(orderRefunds, eq(orderRefunds.orderId, orders.id))
    .where(where)
    .groupBy(orders.id)
    .orderBy(desc(orders.createdAt));

export const orderList: ListOf<'GET /cf/v1/dealer-management/orders'> = {
  table: orders,

  where: (query, context) =>
    and(
      equals(orders.state, query.state),
      during(orders.createdAt, query, context),
      searchTextHolds(orders, query.q),
    ),

  sorts: () => ({ created_at: orders.createdAt, total: orders.total }),

  load: (ids, { db }) => selectOrders(db, isOneOf(orders.id, ids)),

  csv: [
    ['licensing:column.order-number', (row) => row.number],
    ['licensing:column.placed', (row) => row.created_at],
    ['licensing:column.status', (row, language) => ORDER_STATE_LABELS[row.state][language]],
    [
      'licensing:column.licenses',
      (row, language) =>
        row.items.map((item) => `${item.quantity} × ${licenseName(item, language)}`).join('; '),
    ],
    ['licensing:column.total', (row) => ({ cents: row.total })],
    ['licensing:column.refunded', (row) => ({ cents: row.refunded })],
    ['licensing:column.reference-number', (row) => row.reference_number],
    ['licensing:column.note', (row) => row.note],
    ['licensing:column.placed-by', (row) => row.placed_by],
  ],
};
