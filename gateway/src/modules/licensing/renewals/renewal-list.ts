import { passesGate } from '@portal/shared-contracts/access';
import { licenseName } from '@portal/shared-contracts/licenses';
import type { RenewalPeriod } from '@portal/shared-contracts/renewals';
import { and, count, eq, inArray, lte, sql } from 'drizzle-orm';
import { countWhere, equals, everyWord, isOneOf, sortName } from '../../../platform';
import type { ListOf } from '../../../platform';
import { customers, customersNamed } from '../../customers';
import { cameraCoverage } from '../licenses/tables';
import { byCustomer } from '../licenses/cameras';
import { renewalQuotesOf } from '../quotes/rows';
import { amountsOf, dueLicenses } from './due';
import { endsIn } from './period';

export const renewalList: ListOf<'GET /cf/v1/dealer-management/customer_renewals'> = {
  table: customers,

  view(period, context) {
    const due = dueLicenses(context, endsIn(period, context));
    const { cost, list_price } = amountsOf(due);
    return sql`${customers} join (
      select ${due.customerId}, min(${due.endsOn}) as first_end, ${cost} as cost, ${list_price} as list_price
      from ${due} group by 1
    ) totals on totals.customer_id = ${customers.id}`;
  },

  where: ({ customerId, q }, { actor }) =>
    and(
      equals(customers.id, customerId),
      everyWord(q, (word) => inArray(customers.id, customersNamed(word, actor))),
    ),

  sorts: () => ({
    name: sortName(customers),
    ends_on: [sql`totals.first_end`, sortName(customers)],
    cost: sql`totals.cost`,
    list_price: sql`totals.list_price`,
    margin: sql`totals.list_price - totals.cost`,
  }),

  async load(ids, context, period: RenewalPeriod = {}) {
    const { db, now, actor } = context;
    const due = dueLicenses(
      context,
      and(endsIn(period, context), isOneOf(cameraCoverage.customerId, ids)),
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
