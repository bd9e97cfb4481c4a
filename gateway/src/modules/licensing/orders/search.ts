import { operations } from '@portal/shared-contracts/operations';
import { ORDER_STATE_LABELS } from '@portal/shared-contracts/orders';
import { licenseLinks } from '@portal/shared-contracts/routes';
import { and, desc } from 'drizzle-orm';
import {
  closeness,
  detailLine,
  FOUND_PER_KIND,
  scopeHint,
  searchTextHolds,
} from '../../../platform';
import type { SearchSource } from '../../../platform';
import { orders } from './tables';

export const orderSearch: SearchSource = {
  kind: 'order',
  gate: operations['GET /cf/v1/dealer-management/orders'].access,
  isDealersOwn: true,
  listLink: (q) => licenseLinks.orders({ q }),
  async find(text, { db, actor, language }) {
    const { id, number, referenceNumber, state, placedBy } = orders;
    const rows = await db
      .select({ id, number, referenceNumber, state, placedBy })
      .from(orders)
      .where(and(scopeHint(orders, actor), searchTextHolds(orders, text, 'names')))
      .orderBy(closeness(text, orders), desc(orders.createdAt), id)
      .limit(FOUND_PER_KIND);
    return rows.map((row) => ({
      id: row.id,
      title: row.number,
      detail: detailLine(
        ORDER_STATE_LABELS[row.state][language],
        row.referenceNumber,
        row.placedBy,
      ),
      link: licenseLinks.order(row.id),
    }));
  },
};
