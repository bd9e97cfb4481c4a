import { REQUEST_STATE_LABELS } from '@portal/shared-contracts/license-requests';
import { licenseName } from '@portal/shared-contracts/licenses';
import { and, eq, inArray, or } from 'drizzle-orm';
import { contains, equals, words } from '../../../platform';
import type { ListOf } from '../../../platform';
import { customers, sites } from '../../customers';
import { productColumns } from '../licenses/catalogue';
import { products } from '../licenses/tables';
import { orders } from '../orders/tables';
import { licenseRequests as requests } from './tables';

export const requestList: ListOf<'GET /cf/v1/dealer-management/license_requests'> = {
  table: requests,

  where: ({ state, customerId, q }, { db }) =>
    and(
      equals(requests.state, state),
      equals(requests.customerId, customerId),
      q
        ? or(
            contains(q, requests.requestedBy, requests.note),
            inArray(
              requests.customerId,
              db.select({ id: customers.id }).from(customers).where(contains(q, customers.name)),
            ),
          )
        : undefined,
    ),

  sorts: () => ({ created_at: requests.createdAt, quantity: requests.quantity }),

  load: (ids, { db }) =>
    db
      .select({
        id: requests.id,
        state: requests.state,
        customer: { id: customers.id, name: customers.name },
        site: { id: sites.id, name: sites.name },
        ...productColumns,
        quantity: requests.quantity,
        note: requests.note,
        requested_by: requests.requestedBy,
        requester_id: requests.requesterId,
        pending_order_id: orders.id,
        reason: requests.reason,
        created_at: requests.createdAt,
        closed_at: requests.closedAt,
      })
      .from(requests)
      .innerJoin(customers, eq(customers.id, requests.customerId))
      .innerJoin(products, eq(products.id, requests.productId))
      .leftJoin(sites, eq(sites.id, requests.siteId))
      .leftJoin(orders, and(eq(orders.id, requests.orderId), eq(orders.state, 'pending')))
      .where(inArray(requests.id, ids)),

  csv: [
    [words('Customer', '客户'), (row) => row.customer.name],
    [words('Site', '站点'), (row) => row.site?.name],
    [words('License', '许可证'), licenseName],
    [words('Quantity', '数量'), (row) => row.quantity],
    [words('Status', '状态'), (row, language) => REQUEST_STATE_LABELS[row.state][language]],
    [words('Requested by', '申请人'), (row) => row.requested_by],
    [words('Requested ({{timeZone}})', '申请时间（{{timeZone}}）'), (row) => row.created_at],
    [words('Note', '备注'), (row) => row.note],
    [words('Reason', '原因'), (row) => row.reason],
  ],
};
