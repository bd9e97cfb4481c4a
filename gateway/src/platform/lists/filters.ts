import type { Labels, Language } from '@portal/shared-contracts/i18n';
import { HOUR_MS, PERIOD_HOURS } from '@portal/shared-contracts/rules';
import type { Period } from '@portal/shared-contracts/rules';
import { and, eq, gte, lt, sql } from 'drizzle-orm';
import type { Column, SQL } from 'drizzle-orm';
import { DateTime } from 'luxon';
import type { DealerContext } from '../http/context';

// Each of these gives no condition for a filter that isn't set, which `and` then skips.

export function equals(column: Column, value: unknown): SQL | undefined {
  return value === undefined ? undefined : eq(column, value);
}

/** A custom range runs to the end of its last day in the user's time zone. */
export function during(
  column: Column,
  { period, range }: { period?: Period; range?: [string, string] },
  { actor, now }: DealerContext,
): SQL | undefined {
  if (range) {
    const startOf = (day: string): DateTime => DateTime.fromISO(day, { zone: actor.timeZone });
    return and(
      gte(column, startOf(range[0]).toJSDate()),
      lt(column, startOf(range[1]).plus({ days: 1 }).startOf('day').toJSDate()),
    );
  }
  return period && gte(column, new Date(now.getTime() - PERIOD_HOURS[period] * HOUR_MS));
}

/** A column of fixed values as their labels. */
export function labelled(column: Column, labels: Labels<string>, language: Language): SQL {
  const cases = Object.entries(labels).map(
    ([value, label]) => sql`when ${value} then ${label[language]}`,
  );
  return sql`(case ${column} ${sql.join(cases, sql` `)} end)`;
}
