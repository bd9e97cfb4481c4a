import type { Labels, Language } from '@portal/shared-contracts/i18n';
import { HOUR_MS, PERIOD_HOURS } from '@portal/shared-contracts/rules';
import type { Period } from '@portal/shared-contracts/rules';
import { and, eq, gte, inArray, lt, or, sql } from 'drizzle-orm';
import type { Column, SQL, SQLWrapper, Table } from 'drizzle-orm';
import { DateTime } from 'luxon';
import { isOneOf } from '../database/columns';
import type { Db } from '../database/database';
import { only } from '../database/queries';
import type { DealerContext } from '../http/context';

// Each of these gives no condition for a filter that isn't set, which `and` then skips.

export function equals(column: Column, value: unknown): SQL | undefined {
  return value === undefined ? undefined : eq(column, value);
}

const holding = (text: string): string => `%${text.replace(/[\\%_]/g, '\\$&')}%`;

/** Any of the columns holds the text, in any case. `%` and `_` are ordinary characters. */
export function contains(text: string | undefined, ...columns: SQLWrapper[]): SQL | undefined {
  if (!text) return undefined;
  return or(...columns.map((column) => sql`lower(${column}) like lower(${holding(text)})`));
}

/** Like `contains`, for a table with a generated `search_text`. Given some of its columns, only they count. */
export function searchTextHolds(
  table: Table,
  text: string | undefined,
  ...columns: Column[]
): SQL | undefined {
  if (!text) return undefined;
  return and(sql`${table}.search_text like lower(${holding(text)})`, contains(text, ...columns));
}

const MAX_LISTED_IDS = 5000;

/**
 * Any of the columns holds an id that its subquery gives. An `or` of subqueries reads the whole table,
 * so the ids are fetched first. Where there are too many, matches are too dense for that to matter.
 */
export async function refersToAny(
  db: Db,
  ...references: [column: Column, ids: SQLWrapper][]
): Promise<SQL> {
  const lists = references.map(
    ([, ids]) => sql`array(select * from ${ids} found limit ${MAX_LISTED_IDS + 1})`,
  );
  const { rows } = await db.execute<{ found: string[][] }>(
    sql`select json_build_array(${sql.join(lists, sql`, `)}) as found`,
  );
  const conditions = references.map(([column, subquery], index) => {
    const ids = only(rows).found[index] ?? [];
    if (ids.length > MAX_LISTED_IDS) return sql`${column} in ${subquery}`;
    return ids.length > 0 ? isOneOf(column, ids) : undefined;
  });
  return or(...conditions) ?? sql`false`;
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

/** A column of fixed values has one whose label holds the text, so that a search finds what the screen shows. */
export function labelHolds(
  column: Column,
  labels: Labels<string>,
  text: string,
  language: Language,
): SQL {
  const matching = Object.entries(labels).filter(([, label]) =>
    label[language].toLowerCase().includes(text.toLowerCase()),
  );
  return inArray(
    column,
    matching.map(([value]) => value),
  );
}

/** A column of fixed values as their labels. */
export function labelled(column: Column, labels: Labels<string>, language: Language): SQL {
  const cases = Object.entries(labels).map(
    ([value, label]) => sql`when ${value} then ${label[language]}`,
  );
  return sql`(case ${column} ${sql.join(cases, sql` `)} end)`;
}
