import { LICENSE_TYPE_LABELS } from '@portal/shared-contracts/licenses';
import type { LicenseState } from '@portal/shared-contracts/licenses';
import { and, eq, exists } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { equals, isOneOf, sumWhere } from '../../../platform';
import type { ListOf } from '../../../platform';
import { catalogueOrder, productColumns, productMatches } from './catalogue';
import { isInState, stockWhere } from './stock';
import { licenseTallies as tallies, products } from './tables';

const countIn = (state: LicenseState, now: Date): SQL<number> =>
  sumWhere(tallies.size, isInState(tallies, state, now));

export const poolList: ListOf<'GET /cf/v1/dealer-management/license_pool'> = {
  table: products,

  where: (query, { db, language }) =>
    and(
      exists(db.select().from(tallies).where(eq(tallies.productId, products.id))),
      equals(products.type, query.type),
      equals(products.years, query.years),
      productMatches(query.q, language),
    ),

  sorts: ({ db, now }) => ({
    sku: catalogueOrder,
    years: products.years,
    available: stockWhere(db, isInState(tallies, 'available', now)),
    assigned: stockWhere(db, isInState(tallies, 'assigned', now)),
  }),

  load: (ids, { db, now }) =>
    db
      .select({
        id: products.id,
        ...productColumns,
        acquired: sumWhere(tallies.size),
        available: countIn('available', now),
        assigned: countIn('assigned', now),
        expired: countIn('expired', now),
        void: countIn('void', now),
      })
      .from(products)
      .innerJoin(tallies, eq(tallies.productId, products.id))
      .where(isOneOf(products.id, ids))
      .groupBy(products.id),

  csv: [
    ['licensing:column.license', (row, language) => LICENSE_TYPE_LABELS[row.type][language]],
    ['licensing:column.sku', (row) => row.sku],
    ['licensing:column.term-years', (row) => row.years],
    ['licensing:column.available', (row) => row.available],
    ['licensing:column.assigned', (row) => row.assigned],
    ['licensing:column.expired', (row) => row.expired],
    ['licensing:column.void', (row) => row.void],
    ['licensing:column.acquired', (row) => row.acquired],
  ],
};
