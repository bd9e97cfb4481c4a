import { LICENSE_TYPE_LABELS } from '@portal/shared-contracts/licenses';
import type { LicenseState } from '@portal/shared-contracts/licenses';
import { and, count, eq, exists, inArray } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { countWhere } from '../platform/database/columns';
import { equals } from '../platform/lists/filters';
import type { ListOf } from '../platform/lists/list';
import { words } from '../platform/wording';
import { catalogueOrder, productColumns, productMatches } from './catalogue';
import { licenseState } from './stock';
import { licenses, products } from './tables';

const isIn = (state: LicenseState, now: Date): SQL => eq(licenseState(now), state);

const ofProduct = eq(licenses.productId, products.id);

export const poolList: ListOf<'GET /cf/v1/dealer-management/license_pool'> = {
  table: products,

  where: (query, { db, language }) =>
    and(
      exists(db.select().from(licenses).where(ofProduct)),
      equals(products.type, query.type),
      equals(products.years, query.years),
      productMatches(query.q, language),
    ),

  sorts: ({ db, now }) => ({
    sku: catalogueOrder,
    years: products.years,
    available: db.$count(licenses, and(ofProduct, isIn('available', now))),
    assigned: db.$count(licenses, and(ofProduct, isIn('assigned', now))),
  }),

  load: (ids, { db, now }) =>
    db
      .select({
        id: products.id,
        ...productColumns,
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
