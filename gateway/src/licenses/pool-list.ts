import { LICENSE_TYPE_LABELS } from '@portal/shared-contracts/licenses';
import type { LicenseState } from '@portal/shared-contracts/licenses';
import { and, count, eq, exists, inArray, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { countWhere } from '../platform/database/columns';
import { contains, equals, labelled } from '../platform/lists/filters';
import type { ListOf } from '../platform/lists/list';
import { words } from '../platform/wording';
import { licenses, products } from './tables';

/** One expression gives each license exactly one state, so the pool's counts always add up. */
function isIn(state: LicenseState, now: Date): SQL {
  return sql`case
    when ${licenses.voidedAt} is not null then 'void'
    when ${licenses.expiresAt} is null then 'available'
    when ${licenses.expiresAt} > ${now.toISOString()} then 'assigned'
    else 'expired' end = ${state}`;
}

const ofProduct = eq(licenses.productId, products.id);

export const poolList: ListOf<'GET /cf/v1/dealer-management/license_pool'> = {
  table: products,

  where: (query, { db, language }) =>
    and(
      exists(db.select().from(licenses).where(ofProduct)),
      equals(products.type, query.type),
      equals(products.years, query.years),
      contains(query.q, products.sku, labelled(products.type, LICENSE_TYPE_LABELS, language)),
    ),

  sorts: ({ db, now }) => ({
    sku: sql`${products.type} || lpad(${products.years}::text, 3, '0')`,
    years: products.years,
    available: db.$count(licenses, and(ofProduct, isIn('available', now))),
    assigned: db.$count(licenses, and(ofProduct, isIn('assigned', now))),
  }),

  load: (ids, { db, now }) =>
    db
      .select({
        id: products.id,
        sku: products.sku,
        type: products.type,
        years: products.years,
        acquired: count(),
        available: countWhere(isIn('available', now)),
        assigned: countWhere(isIn('assigned', now)),
        expired: countWhere(isIn('expired', now)),
        void: countWhere(isIn('void', now)),
      })
      .from(products)
      .innerJoin(licenses, ofProduct)
      .where(inArray(products.id, ids))
      .groupBy(products.id),

  csv: [
    [words('License', '许可证'), (row, language) => LICENSE_TYPE_LABELS[row.type][language]],
    [words('SKU', 'SKU'), (row) => row.sku],
    [words('Term (years)', '期限（年）'), (row) => row.years],
    [words('Available', '可用'), (row) => row.available],
    [words('Assigned', '已分配'), (row) => row.assigned],
    [words('Expired', '已过期'), (row) => row.expired],
    [words('Void', '已作废'), (row) => row.void],
    [words('Acquired', '已获得'), (row) => row.acquired],
  ],
};
