import { operations } from '@portal/shared-contracts/operations';
import { ORDER_STATE_LABELS } from '@portal/shared-contracts/orders';
import { licenseLinks } from '@portal/shared-contracts/routes';
import { desc } from 'drizzle-orm';
import { detailLine, isOneOf, ranked, searchTextHolds } from '../../../platform';
import type { SearchSource } from '../../../platform';
import { orders } from './tables';

export const orderSearch: SearchSource = {
  kind: 'order',
  gate: operations['GET /cf/v1/dealer-management/orders'].access,
  listLink: (q) => licenseLinks.orders({ q }),
  find: (text, { actor }) =>
    ranked(orders, { text, actor }, searchTextHolds(orders, text, 'names'), desc(orders.createdAt)),
  async load(ids, { db, language }) {
    const { id, number, referenceNumber, state, placedBy } = orders;
    const rows = await db
      .select({ id, number, referenceNumber, state, placedBy })
      .from(orders)
      .where(isOneOf(id, ids));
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
