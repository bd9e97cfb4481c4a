import { licenseName } from '@portal/shared-contracts/licenses';
import { ORDER_STATE_LABELS } from '@portal/shared-contracts/orders';
import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { during, equals, searchTextHolds, words } from '../../../platform';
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
      refunded: sql<number>`coalesce(sum(${orderRefunds.amount}), 0)::int`,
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

  load: (ids, { db }) => selectOrders(db, inArray(orders.id, ids)),

  csv: [
    [words('Order number', '订单号'), (row) => row.number],
    [words('Placed ({{timeZone}})', '下单时间（{{timeZone}}）'), (row) => row.created_at],
    [words('Status', '状态'), (row, language) => ORDER_STATE_LABELS[row.state][language]],
    [
      words('Licenses', '许可证'),
      (row, language) =>
        row.items.map((item) => `${item.quantity} × ${licenseName(item, language)}`).join('; '),
    ],
    [words('Total (USD)', '总额（美元）'), (row) => ({ cents: row.total })],
    [words('Refunded (USD)', '已退款（美元）'), (row) => ({ cents: row.refunded })],
    [words('Reference number', '参考编号'), (row) => row.reference_number],
    [words('Note', '备注'), (row) => row.note],
    [words('Placed by', '下单人'), (row) => row.placed_by],
  ],
};
