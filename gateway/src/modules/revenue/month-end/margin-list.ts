import { and, eq, inArray, or, sql } from 'drizzle-orm';
import type { SQL, SQLWrapper } from 'drizzle-orm';
import { everyWord, isOneOf, scopeHint, sortName } from '../../../platform';
import type { DealerContext, ListOf } from '../../../platform';
import { customers, customersNamed } from '../../customers';
import { subscriptions } from '../tables';
import {
  CAMERA_CHECK_COLUMNS,
  camerasInService,
  isRenewing,
  isUndersubscribed,
} from './camera-check';
import { costsIn, earningsIn, monthOrCurrent } from './margins';

/** For a query on `customers`. */
function figuresOf(context: DealerContext, askedMonth?: string) {
  const month = monthOrCurrent(askedMonth, context);
  const earnings = earningsIn(context, month);
  const costs = costsIn(context, month);
  const ofCustomer = (source: typeof earnings | typeof costs, figure: SQLWrapper): SQL<number> =>
    sql`coalesce((select ${figure} from ${source}
      where ${eq(source.customerId, customers.id)}), 0)`.mapWith(Number);
  const isIn = (source: typeof earnings | typeof costs): SQL =>
    sql`${customers.id} in (select ${source.customerId} from ${source})`;

  const dealerNet = ofCustomer(earnings, earnings.net);
  const licenseCost = ofCustomer(costs, costs.cost);
  return {
    month,
    isListed: or(isIn(earnings), isIn(costs)),
    dealerNet,
    licenseCost,
    margin: sql`(${dealerNet} - ${licenseCost})`,
    licenses: ofCustomer(costs, costs.licenses),
    unpriced: ofCustomer(costs, costs.unpriced),
  };
}

export const marginList: ListOf<'GET /cf/v1/dealer-management/margins'> = {
  table: customers,

  where({ q, flag, month }, context) {
    const { db, actor } = context;
    const { isListed, margin } = figuresOf(context, month);
    const undersubscribed = db
      .select({ id: subscriptions.customerId })
      .from(subscriptions)
      .where(and(scopeHint(subscriptions, actor), isUndersubscribed));
    const flags = {
      undersubscribed: inArray(customers.id, undersubscribed),
      loss: sql`${margin} < 0`,
    };
    return and(
      isListed,
      everyWord(q, (word) => inArray(customers.id, customersNamed(word, actor))),
      flag && flags[flag],
    );
  },

  sorts(context, { month }) {
    const { dealerNet, licenseCost, margin } = figuresOf(context, month);
    return { name: sortName(customers), dealer_net: dealerNet, license_cost: licenseCost, margin };
  },

  async load(ids, context, query) {
    const { month, dealerNet, licenseCost, licenses, unpriced } = figuresOf(context, query?.month);
    const rows = await context.db
      .select({
        id: customers.id,
        name: customers.name,
        dealer_net: dealerNet,
        license_cost: licenseCost,
        licenses,
        unpriced_licenses: unpriced,
        subscribed_cameras: subscriptions.nextCameras,
        cameras_in_service: camerasInService(customers.id),
        is_undersubscribed: sql<boolean>`coalesce(${isUndersubscribed}, false)`,
      })
      .from(customers)
      .leftJoin(subscriptions, and(eq(subscriptions.customerId, customers.id), isRenewing))
      .where(isOneOf(customers.id, ids));
    return rows.map((row) => ({ ...row, month, margin: row.dealer_net - row.license_cost }));
  },

  csv: [
    ['revenue:column.statement', (row) => row.month],
    ['revenue:column.customer', (row) => row.name],
    ['revenue:column.your-earnings', (row) => ({ cents: row.dealer_net })],
    ['revenue:column.license-cost', (row) => ({ cents: row.license_cost })],
    ['revenue:column.margin', (row) => ({ cents: row.margin })],
    ['revenue:column.licenses', (row) => row.licenses],
    ['revenue:column.unpriced-licenses', (row) => row.unpriced_licenses],
    ['revenue:column.subscribed-cameras', (row) => row.subscribed_cameras],
    ...CAMERA_CHECK_COLUMNS,
  ],
};
