import { LICENSE_STATE_LABELS, licenseName } from '@portal/shared-contracts/licenses';
import { and, eq, inArray, isNull, or, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import {
  equals,
  idsWhere,
  isOneOf,
  refersToAny,
  scopeHint,
  sumWhere,
  translate,
} from '../../../platform';
import type { DealerContext, ListOf } from '../../../platform';
import { devices } from '../../fleet';
import { productColumns, productMatches } from './catalogue';
import { isInState, licenseState } from './stock';
import { cameraCoverage, licenses, licenseTermTallies as terms, products } from './tables';

/** The pool, and what is on the technician's cameras. Counting these would read all the dealer's licenses. */
function countForTechnician({ db, actor }: DealerContext): SQL {
  const pool = db.$count(licenses, and(scopeHint(licenses, actor), isNull(licenses.deviceId)));
  return sql`select ${pool} + ${sumWhere(terms.size)} from ${terms} where ${scopeHint(terms, actor)}`;
}

export const licenseList: ListOf<'GET /cf/v1/dealer-management/licenses'> = {
  table: licenses,

  where: async ({ state, sku, cameraId, orderId, q }, { db, now, language, actor }) =>
    and(
      // The pool is the whole dealer's, but an assigned license shows only with its camera.
      actor.customerIds
        ? or(
            isNull(licenses.deviceId),
            inArray(licenses.deviceId, idsWhere(cameraCoverage, actor, undefined)),
          )
        : undefined,
      state && isInState(licenses, state, now),
      equals(licenses.deviceId, cameraId),
      equals(licenses.orderId, orderId),
      (sku ?? q)
        ? await refersToAny(db, [
            licenses.productId,
            db
              .select({ id: products.id })
              .from(products)
              .where(and(equals(products.sku, sku), productMatches(q, language))),
          ])
        : undefined,
    ),

  total: (context) => (context.actor.customerIds ? countForTechnician(context) : undefined),

  sorts: () => ({
    acquired_at: licenses.acquiredAt,
    ends_on: sql`coalesce(${licenses.endsOn}, date '9999-12-31')`,
  }),

  load: (ids, { db, now }) =>
    db
      .select({
        id: licenses.id,
        ...productColumns,
        state: licenseState(now),
        acquired_at: licenses.acquiredAt,
        camera: { id: devices.id, name: devices.name },
        starts_on: licenses.startsOn,
        ends_on: licenses.endsOn,
      })
      .from(licenses)
      .innerJoin(products, eq(products.id, licenses.productId))
      .leftJoin(devices, eq(devices.id, licenses.deviceId))
      .where(isOneOf(licenses.id, ids)),

  csv: [
    ['licensing:column.license', licenseName],
    ['licensing:column.sku', (row) => row.sku],
    // The file keeps its released word, which programs match.
    [
      'licensing:column.status',
      ({ state }, language) =>
        state === 'void'
          ? translate('licensing:exported.void', language)
          : LICENSE_STATE_LABELS[state][language],
    ],
    ['licensing:column.camera', (row) => row.camera?.name],
    ['licensing:column.starts', (row) => row.starts_on],
    ['licensing:column.valid-through', (row) => row.ends_on],
    ['licensing:column.acquired-at', (row) => row.acquired_at],
  ],
};
