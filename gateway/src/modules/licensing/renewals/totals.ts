import { GRACE_DAYS } from '@portal/shared-contracts/licenses';
import type { RenewalPeriod } from '@portal/shared-contracts/renewals';
import { and, eq, gt, lte, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { scopeHint, sumWhere } from '../../../platform';
import type { DealerContext } from '../../../platform';
import { productColumns } from '../licenses/catalogue';
import { daysFrom } from '../licenses/coverage';
import { products } from '../licenses/tables';
import { isInPeriod } from './period';
import { renewalTallies as tallies } from './tables';

/** A subquery that counts a period's `dueLicenses` by customer, product and last day, without reading them. */
export const dueEndings = (context: DealerContext, period: RenewalPeriod, condition?: SQL) =>
  context.db
    .select({
      customerId: tallies.customerId,
      ...productColumns,
      partnerPrice: products.partnerPrice,
      msrp: products.msrp,
      endsOn: tallies.endsOn,
      quantity: sumWhere(tallies.size).as('quantity'),
      overdue: sumWhere(tallies.size, lte(tallies.expiresAt, context.now)).as('overdue'),
    })
    .from(tallies)
    .innerJoin(products, eq(products.id, tallies.productId))
    .where(
      and(
        scopeHint(tallies, context.actor),
        gt(tallies.expiresAt, daysFrom(context.now, -GRACE_DAYS)),
        isInPeriod(tallies.endsOn, period, context),
        condition,
      ),
    )
    .groupBy(tallies.customerId, tallies.endsOn, products.id)
    .having(sql`sum(${tallies.size}) > 0`)
    .as('endings');

/** What a group of `dueEndings` comes to, at today's prices. */
export function amountsOf({ quantity, partnerPrice, msrp }: ReturnType<typeof dueEndings>) {
  const total = (price: SQL) =>
    sql`coalesce(sum(${quantity}::bigint * (${price})), 0)`.mapWith(Number);
  return {
    licenses: total(sql`1`),
    cost: total(sql`${partnerPrice}`),
    list_price: total(sql`${msrp}`),
    margin: total(sql`${msrp} - ${partnerPrice}`),
  };
}
