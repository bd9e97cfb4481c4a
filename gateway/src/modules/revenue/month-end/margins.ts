import { and, eq, isNotNull, isNull, sql } from 'drizzle-orm';
import type { SQL, SQLWrapper } from 'drizzle-orm';
import { only, scopeHint } from '../../../platform';
import type { DealerContext, Reply, RequestContext } from '../../../platform';
import { licenseCosts } from '../../licensing';
import { monthOf } from '../ledger/entries';
import { payments } from '../tables';

export const monthOrCurrent = (month: string | undefined, { now, actor }: DealerContext): string =>
  month ?? monthOf(now, actor.timeZone);

/** A subquery with a row for each customer who has ledger rows in the month, of whatever status. */
export const earningsIn = ({ db, actor }: DealerContext, month: string) =>
  db
    .select({
      customerId: payments.customerId,
      net: sql`sum(${payments.dealerNet})`.as('net'),
    })
    .from(payments)
    .where(and(scopeHint(payments, actor), eq(payments.month, month)))
    .groupBy(payments.customerId)
    .as('earnings');

/** A subquery with a row for each customer who has licenses in the month. */
export const costsIn = (context: DealerContext, month: string) =>
  licenseCosts(context, month).as('costs');

const total = (figure: SQLWrapper, condition: SQL = sql`true`): SQL<number> =>
  sql`coalesce(sum(${figure}) filter (where ${condition}), 0)`.mapWith(Number);

export async function readMarginSummary(
  context: RequestContext<'GET /cf/v1/dealer-management/margins/summary'>,
): Promise<Reply<'GET /cf/v1/dealer-management/margins/summary'>> {
  const { db, query } = context;
  const month = monthOrCurrent(query.month, context);
  const earnings = earningsIn(context, month);
  const costs = costsIn(context, month);
  const hasCustomer = isNotNull(costs.customerId);

  const { dealer_net } = only(await db.select({ dealer_net: total(earnings.net) }).from(earnings));
  const spent = only(
    await db
      .select({
        license_cost: total(costs.cost, hasCustomer),
        licenses: total(costs.licenses, hasCustomer),
        unpriced_licenses: total(costs.unpriced, hasCustomer),
        unallocated_license_cost: total(costs.cost, isNull(costs.customerId)),
      })
      .from(costs),
  );
  return { month, dealer_net, ...spent, margin: dealer_net - spent.license_cost };
}
