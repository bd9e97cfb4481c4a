import { DEAL_STATE_LABELS } from '@portal/shared-contracts/discover';
import { and, eq } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { contains, equals, isOneOf, sortName } from '../../../platform';
import type { Actor, ListOf } from '../../../platform';
import { deals } from './tables';
import type { DealRow } from './tables';

export const visibleTo = ({ role, userId }: Actor): SQL | undefined =>
  role === 'dealer_admin' ? undefined : eq(deals.userId, userId);

export const presentDeal = (deal: DealRow) => ({
  ...deal,
  contact_name: deal.contactName,
  expected_close: deal.expectedClose,
  is_duplicate: deal.isDuplicate,
  registered_by: deal.registeredBy,
  created_at: deal.createdAt,
});

export const dealList: ListOf<'GET /cf/v1/dealer-management/deals'> = {
  table: deals,

  where: ({ state, q }, { actor }) =>
    and(
      visibleTo(actor),
      equals(deals.state, state),
      contains(q, deals.company, deals.contactName, deals.email),
    ),

  sorts: () => ({
    created_at: deals.createdAt,
    company: sortName(deals),
    cameras: deals.cameras,
    expected_close: deals.expectedClose,
  }),

  load: async (ids, { db }) =>
    (await db.select().from(deals).where(isOneOf(deals.id, ids))).map(presentDeal),

  csv: [
    ['partners:column.company', (row) => row.company],
    ['partners:column.contact', (row) => row.contact_name],
    ['partners:column.email', (row) => row.email],
    ['partners:column.cameras', (row) => row.cameras],
    ['partners:column.expected-close', (row) => row.expected_close],
    ['partners:column.status', (row, language) => DEAL_STATE_LABELS[row.state][language]],
    ['partners:column.registered-by', (row) => row.registered_by],
    ['partners:column.note', (row) => row.note],
  ],
};
