import { and, gte, isNull, lte, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { DateTime } from 'luxon';
import { scopeHint, sumWhere } from '../../../platform';
import type { DealerContext } from '../../../platform';
import { licenseTermTallies as terms } from './tables';

const termDays = sql`(${terms.endsOn} - ${terms.startsOn} + 1)`;

/** Rounded down on the running total, so that the months of a term add up to its price. */
function costThrough(day: SQL): SQL {
  const daysUsed = sql`greatest(0, least(${day} - ${terms.startsOn} + 1, ${termDays}))`;
  return sql`(${terms.price}::bigint * ${daysUsed} / ${termDays})`;
}

/** A query for what licenses cost in a month such as 2026-03, with a row for each customer who had any. */
export function licenseCosts({ db, actor }: DealerContext, month: string) {
  const start = DateTime.fromISO(month, { zone: 'utc' });
  const firstDay = sql`${start.toISODate()}::date`;
  const lastDay = sql`${start.endOf('month').toISODate()}::date`;
  const costOfOne = sql`(${costThrough(lastDay)} - ${costThrough(sql`${firstDay} - 1`)})`;

  return db
    .select({
      customerId: terms.customerId,
      cost: sql`coalesce(sum(${terms.size} * ${costOfOne}), 0)`.as('cost'),
      licenses: sumWhere(terms.size).as('licenses'),
      unpriced: sumWhere(terms.size, isNull(terms.price)).as('unpriced'),
    })
    .from(terms)
    .where(and(scopeHint(terms, actor), lte(terms.startsOn, lastDay), gte(terms.endsOn, firstDay)))
    .groupBy(terms.customerId)
    .having(sql`sum(${terms.size}) > 0`);
}
