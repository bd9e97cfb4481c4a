import { GRACE_DAYS } from '@portal/shared-contracts/licenses';
import { and, eq, gt, lte, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import type { AuthoredContext } from '../../../platform';
import { licenseRequests } from '../license-requests/tables';
import { productColumns } from '../licenses/catalogue';
import { daysFrom } from '../licenses/coverage';
import { cameraCoverage, licenses, products } from '../licenses/tables';
import { orders } from '../orders/tables';
import { orderRenewals } from './tables';

/** The licenses that an unpaid order will renew, by itself or by fulfilling a request. */
export function onOrder(dealerId: string): SQL {
  const isUnpaid = and(eq(orders.dealerId, dealerId), eq(orders.state, 'pending'));
  return sql`(
    select ${orderRenewals.licenseId} from ${orderRenewals}
      join ${orders} on ${eq(orders.id, orderRenewals.orderId)} where ${isUnpaid}
    union all
    select unnest(${licenseRequests.renews}) from ${licenseRequests}
      join ${orders} on ${eq(orders.id, licenseRequests.orderId)}
      where ${and(isUnpaid, eq(licenseRequests.state, 'valid'))})`;
}

/** A condition for `dueLicenses`. Its second half only lets the cameras be found by an index. */
export const expiresBy = (moment: Date): SQL | undefined =>
  and(lte(licenses.expiresAt, moment), lte(cameraCoverage.firstExpiry, moment));

/** Far cheaper for a whole fleet than `latestLicenses`, which looks for a later license for each. */
const isLatestOfItsType = sql`${licenses.expiresAt}
  = ${cameraCoverage.expiries}[array_position(${cameraCoverage.licenseTypes}, ${products.type})]`;

/**
 * A subquery for the licenses that a renewal would follow: running or in grace, on a camera in
 * service, and not renewed yet. The condition is on `licenses` and `cameraCoverage`.
 */
export const dueLicenses = ({ db, now, actor }: AuthoredContext, condition: SQL | undefined) =>
  db
    .select({
      id: licenses.id,
      deviceId: sql<string>`${licenses.deviceId}`.as('device_id'),
      customerId: cameraCoverage.customerId,
      ...productColumns,
      endsOn: sql<string>`${licenses.endsOn}`.mapWith(licenses.endsOn).as('ends_on'),
      expiresAt: licenses.expiresAt,
      partnerPrice: products.partnerPrice,
      msrp: products.msrp,
      isOnOrder: sql<boolean>`${licenses.id} in ${onOrder(actor.dealerId)}`.as('is_on_order'),
    })
    .from(licenses)
    .innerJoin(cameraCoverage, eq(cameraCoverage.id, licenses.deviceId))
    .innerJoin(products, eq(products.id, licenses.productId))
    .where(
      and(
        eq(licenses.dealerId, actor.dealerId),
        eq(cameraCoverage.dealerId, actor.dealerId),
        sql`${cameraCoverage.inService}`,
        isLatestOfItsType,
        gt(licenses.expiresAt, daysFrom(now, -GRACE_DAYS)),
        condition,
      ),
    )
    .as('due');
