import { and, eq, inArray, sql } from 'drizzle-orm';
import { everyWord, isOneOf, scopeHint, sortName } from '../../../platform';
import type { ListOf } from '../../../platform';
import { customers, customersNamed } from '../../customers';
import { subscriptions } from '../tables';
import {
  CAMERA_CHECK_COLUMNS,
  camerasInService,
  isRenewing,
  isUndersubscribed,
} from './camera-check';
import { costsIn, earningsIn, monthOrCurrent } from './margins';

const dealerNet = sql`coalesce(earnings.net, 0)`.mapWith(Number);
const licenseCost = sql`coalesce(costs.cost, 0)`.mapWith(Number);
const margin = sql`(${dealerNet} - ${licenseCost})`;

export const marginList: ListOf<'GET /cf/v1/dealer-management/margins'> = {
  table: customers,

  view(query, context) {
    const month = monthOrCurrent(query.month, context);
    return sql`${customers}
      left join ${earningsIn(context, month)} on earnings.customer_id = ${customers.id}
      left join ${costsIn(context, month)} on costs.customer_id = ${customers.id}`;
  },

  where({ q, flag }, { db, actor }) {
    const undersubscribed = db
      .select({ id: subscriptions.customerId })
      .from(subscriptions)
      .where(and(scopeHint(subscriptions, actor), isUndersubscribed));
    const flags = {
      undersubscribed: inArray(customers.id, undersubscribed),
      loss: sql`${margin} < 0`,
    };
    return and(
      sql`coalesce(earnings.customer_id, costs.customer_id) is not null`,
      everyWord(q, (word) => inArray(customers.id, customersNamed(word, actor))),
      flag && flags[flag],
    );
  },

  sorts: () => ({
    name: sortName(customers),
    dealer_net: dealerNet,
    license_cost: licenseCost,
    margin,
  }),

  async load(ids, context, query) {
    const month = monthOrCurrent(query?.month, context);
    // These are then added up for the page's customers alone.
    const ofPage = { ...context, actor: { ...context.actor, customerIds: ids } };
    const earnings = earningsIn(ofPage, month);
    const costs = costsIn(ofPage, month);
    const rows = await context.db
      .select({
        id: customers.id,
        name: customers.name,
        dealer_net: dealerNet,
        license_cost: licenseCost,
        licenses: sql<number>`coalesce(${costs.licenses}, 0)`,
        unpriced_licenses: sql<number>`coalesce(${costs.unpriced}, 0)`,
        subscribed_cameras: subscriptions.nextCameras,
        cameras_in_service: camerasInService(customers.id),
        is_undersubscribed: sql<boolean>`coalesce(${isUndersubscribed}, false)`,
      })
      .from(customers)
      .leftJoin(earnings, eq(earnings.customerId, customers.id))
      .leftJoin(costs, eq(costs.customerId, customers.id))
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
