import { passesGate } from '@portal/shared-contracts/access';
import { licenseName } from '@portal/shared-contracts/licenses';
import type { RenewalPeriod } from '@portal/shared-contracts/renewals';
import { and, eq, inArray, sql } from 'drizzle-orm';
import { equals, everyWord, isOneOf, sortName } from '../../../platform';
import type { DealerContext, ListOf, ListRow } from '../../../platform';
import { customers, customersNamed } from '../../customers';
import { cameraCoverage, licenses } from '../licenses/tables';
import { renewalQuotesOf } from '../quotes/rows';
import { dueLicenses, onOrder } from './due';
import { endsIn } from './period';
import { renewalTallies } from './tables';
import { amountsOf, dueEndings } from './totals';

type Id = 'GET /cf/v1/dealer-management/customer_renewals';

function readTotals(ids: string[], context: DealerContext, period: RenewalPeriod) {
  const due = dueEndings(context, period, isOneOf(renewalTallies.customerId, ids));
  const { sku, type, years, endsOn, quantity } = due;
  return context.db
    .select({
      id: customers.id,
      name: customers.name,
      ...amountsOf(due),
      overdue: sql<number>`sum(${due.overdue})::int`,
      endings: sql<ListRow<Id>['endings']>`json_agg(json_build_object(
        'sku', ${sku}, 'type', ${type}, 'years', ${years}, 'ends_on', ${endsOn}, 'quantity', ${quantity}
      ) order by ${endsOn}, ${sku})`,
    })
    .from(due)
    .innerJoin(customers, eq(customers.id, due.customerId))
    .groupBy(customers.id);
}

/** Only the due licenses that are quoted or on order have to be read one by one. */
async function findSpokenFor(
  customerIds: string[],
  quotedIds: string[],
  context: DealerContext,
  period: RenewalPeriod,
) {
  const { db, actor } = context;
  const { rows: ordered } = await db.execute<{ license_id: string }>(onOrder(actor.dealerId));
  const licenseIds = [...quotedIds, ...ordered.map(({ license_id }) => license_id)];
  if (licenseIds.length === 0) return [];
  const due = dueLicenses(
    context,
    and(
      endsIn(period, context),
      isOneOf(cameraCoverage.customerId, customerIds),
      isOneOf(licenses.id, licenseIds),
    ),
  );
  return db.select({ id: due.id, customerId: due.customerId, isOnOrder: due.isOnOrder }).from(due);
}

export const renewalList: ListOf<Id> = {
  table: customers,

  view(period, context) {
    const due = dueEndings(context, period);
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
    const totals = await readTotals(ids, context, period);
    const quotes = passesGate('quotes', context.actor) ? await renewalQuotesOf(context, ids) : [];
    const quotedIds = quotes.flatMap(({ renews }) => renews);
    const spokenFor = await findSpokenFor(ids, quotedIds, context, period);

    return totals.map((row) => {
      const own = spokenFor.filter(({ customerId }) => customerId === row.id);
      const ownIds = new Set(own.map(({ id }) => id));
      const quote = quotes.find(
        ({ customer, renews }) => customer.id === row.id && renews.some((id) => ownIds.has(id)),
      );
      const onOrderCount = own.filter(({ isOnOrder }) => isOnOrder).length;
      return { ...row, on_order: onOrderCount, quote: quote ?? null };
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
