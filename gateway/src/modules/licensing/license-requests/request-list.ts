import { REQUEST_STATE_LABELS } from '@portal/shared-contracts/license-requests';
import { licenseName } from '@portal/shared-contracts/licenses';
import { and, eq, inArray, or, sql } from 'drizzle-orm';
import { contains, equals, everyWord, isOneOf } from '../../../platform';
import type { ListOf } from '../../../platform';
import { customers, customersNamed, sites, sitesNamed } from '../../customers';
import { productColumns } from '../licenses/catalogue';
import { products } from '../licenses/tables';
import { orders } from '../orders/tables';
import { licenseRequests as requests } from './tables';

export const requestList: ListOf<'GET /cf/v1/dealer-management/license_requests'> = {
  table: requests,

  where: ({ state, customerId, q }, { actor }) =>
    and(
      equals(requests.state, state),
      equals(requests.customerId, customerId),
      everyWord(q, (word) =>
        or(
          contains(word, requests.requestedBy, requests.note),
          inArray(requests.customerId, customersNamed(word, actor)),
          inArray(requests.siteId, sitesNamed(word, actor)),
        ),
      ),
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
        quote_id: requests.quoteId,
        is_renewal: sql<boolean>`${requests.renews} is not null`,
        reason: requests.reason,
        created_at: requests.createdAt,
        closed_at: requests.closedAt,
      })
      .from(requests)
      .innerJoin(customers, eq(customers.id, requests.customerId))
      .innerJoin(products, eq(products.id, requests.productId))
      .leftJoin(sites, eq(sites.id, requests.siteId))
      .leftJoin(orders, and(eq(orders.id, requests.orderId), eq(orders.state, 'pending')))
      .where(isOneOf(requests.id, ids)),

  csv: [
    ['licensing:column.customer', (row) => row.customer.name],
    ['licensing:column.site', (row) => row.site?.name],
    ['licensing:column.license', licenseName],
    ['licensing:column.quantity', (row) => row.quantity],
    ['licensing:column.status', (row, language) => REQUEST_STATE_LABELS[row.state][language]],
    ['licensing:column.requested-by', (row) => row.requested_by],
    ['licensing:column.requested', (row) => row.created_at],
    ['licensing:column.note', (row) => row.note],
    ['licensing:column.reason', (row) => row.reason],
  ],
};
