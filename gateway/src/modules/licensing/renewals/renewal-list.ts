import { passesGate } from '@portal/shared-contracts/access';
import { licenseName } from '@portal/shared-contracts/licenses';
import { and, count, eq, inArray, lte, min, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { countWhere, equals, everyWord, isOneOf, sortName } from '../../../platform';
import type { ListOf } from '../../../platform';
import { customers, customersNamed } from '../../customers';
import { devices } from '../../fleet';
import { byCustomer } from '../licenses/cameras';
import { renewalQuotesOf } from '../quotes/rows';
import { amountsOf, dueLicenses } from './due';
import { endsIn } from './period';

export const renewalList: ListOf<'GET /cf/v1/dealer-management/customer_renewals'> = {
  table: customers,

  where({ customerId, q, ...period }, context) {
    const due = dueLicenses(context, endsIn(period, context));
    return and(
      inArray(customers.id, context.db.select({ id: due.customerId }).from(due)),
      equals(customers.id, customerId),
      everyWord(q, (word) => inArray(customers.id, customersNamed(word, context.actor))),
    );
  },

  sorts(context, period) {
    const due = dueLicenses(context, endsIn(period, context));
    const { cost, list_price, margin } = amountsOf(due);
    const ofCustomer = (figure: SQL): SQL =>
      sql`${context.db.select({ figure }).from(due).where(eq(due.customerId, customers.id))}`;
    return {
      name: sortName(customers),
      ends_on: [ofCustomer(min(due.endsOn)), sortName(customers)],
      cost: ofCustomer(cost),
      list_price: ofCustomer(list_price),
      margin: ofCustomer(margin),
    };
  },

  async load(ids, context, period) {
    const { db, now, actor } = context;
    const due = dueLicenses(
      context,
      and(endsIn(period, context), isOneOf(devices.customerId, ids)),
    );
    const totals = await db
      .select({
        id: customers.id,
        name: customers.name,
        ...amountsOf(due),
        overdue: countWhere(lte(due.expiresAt, now)),
        on_order: countWhere(sql`${due.isOnOrder}`),
        licenseIds: sql<string[]>`json_agg(${due.id})`,
      })
      .from(due)
      .innerJoin(customers, eq(customers.id, due.customerId))
      .groupBy(customers.id);
    const { customerId, sku, type, years, endsOn } = due;
    const endings = byCustomer(
      await db
        .select({
          customer: { id: customerId },
          sku,
          type,
          years,
          ends_on: endsOn,
          quantity: count(),
        })
        .from(due)
        .groupBy(customerId, endsOn, sku, type, years)
        .orderBy(endsOn, sku),
    );
    const quotes = byCustomer(
      passesGate('quotes', actor) ? await renewalQuotesOf(context, ids) : [],
    );

    return totals.map(({ licenseIds, ...row }) => {
      const dueIds = new Set(licenseIds);
      const quote = quotes.get(row.id)?.find(({ renews }) => renews.some((id) => dueIds.has(id)));
      return { ...row, endings: endings.get(row.id) ?? [], quote: quote ?? null };
    });
  },

  csv: [
    ['licensing:column.customer', (row) => row.name],
    ['licensing:column.first-end', (row) => row.endings[0]?.ends_on],
    [
      'licensing:column.licenses',
      (row, language) =>
        row.endings
          .map(
            (ending) => `${ending.ends_on}: ${ending.quantity} × ${licenseName(ending, language)}`,
          )
          .join('; '),
    ],
    ['licensing:column.quantity', (row) => row.licenses],
    ['licensing:column.overdue', (row) => row.overdue],
    ['licensing:column.on-order', (row) => row.on_order],
    ['licensing:column.cost', (row) => ({ cents: row.cost })],
    ['licensing:column.list-price', (row) => ({ cents: row.list_price })],
    ['licensing:column.margin', (row) => ({ cents: row.margin })],
    ['licensing:column.quote', (row) => row.quote?.number],
  ],
};
