import { and, eq, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import type { AuthoredContext } from '../../../platform';
import { devices } from '../../fleet';
import { licenseRequests } from '../license-requests/tables';
import { productColumns } from '../licenses/catalogue';
import { isCameraInService, isCurrent } from '../licenses/coverage';
import { latestLicenses, products } from '../licenses/tables';
import { orders } from '../orders/tables';
import { orderRenewals } from './tables';

/** The licenses that an unpaid order will renew, by itself or by fulfilling a request. */
function onOrder(dealerId: string): SQL {
  const isUnpaid = and(eq(orders.dealerId, dealerId), eq(orders.state, 'pending'));
  return sql`(
    select ${orderRenewals.licenseId} from ${orderRenewals}
      join ${orders} on ${eq(orders.id, orderRenewals.orderId)} where ${isUnpaid}
    union all
    select unnest(${licenseRequests.renews}) from ${licenseRequests}
      join ${orders} on ${eq(orders.id, licenseRequests.orderId)}
      where ${and(isUnpaid, eq(licenseRequests.state, 'valid'))})`;
}

/**
 * A subquery for the licenses that a renewal would follow: running or in grace, on a camera in
 * service, and not renewed yet. The condition is on `latestLicenses` and `devices`.
 */
export const dueLicenses = ({ db, now, actor }: AuthoredContext, condition: SQL | undefined) =>
  db
    .select({
      id: latestLicenses.id,
      deviceId: latestLicenses.deviceId,
      customerId: devices.customerId,
      ...productColumns,
      endsOn: latestLicenses.endsOn,
      expiresAt: latestLicenses.expiresAt,
      partnerPrice: products.partnerPrice,
      msrp: products.msrp,
      isOnOrder: sql<boolean>`${latestLicenses.id} in ${onOrder(actor.dealerId)}`.as('is_on_order'),
    })
    .from(latestLicenses)
    .innerJoin(devices, eq(devices.id, latestLicenses.deviceId))
    .innerJoin(products, eq(products.id, latestLicenses.productId))
    .where(
      and(
        eq(latestLicenses.dealerId, actor.dealerId),
        isCameraInService,
        isCurrent(now),
        condition,
      ),
    )
    .as('due');

/** What a group of `dueLicenses` comes to, at today's prices. */
export function amountsOf({ partnerPrice, msrp }: ReturnType<typeof dueLicenses>) {
  const total = (price: SQL) => sql`coalesce(sum(${price}), 0)`.mapWith(Number);
  return {
    licenses: total(sql`1`),
    cost: total(sql`${partnerPrice}`),
    list_price: total(sql`${msrp}`),
    margin: total(sql`${msrp} - ${partnerPrice}`),
  };
}
