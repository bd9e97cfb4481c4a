import type { Language, Localized } from '@portal/shared-contracts/i18n';
import { sql } from 'drizzle-orm';
import type { Column, SQL } from 'drizzle-orm';
import { jsonb, timestamp, uuid } from 'drizzle-orm/pg-core';

// Constraints, indexes and row security are in the migrations; a table here only names its columns.

export const CASING = 'snake_case';

export const primaryId = () => uuid().primaryKey().defaultRandom();
export const instant = () => timestamp({ withTimezone: true });
export const localized = <Value = string>() => jsonb().$type<Localized<Value>>().notNull();

export const inLanguage = (column: Column, language: Language): SQL<string> =>
  sql`(${column} ->> ${language}::text)`;

/** As an integer, because `count(*)` is a number on PGlite and a string on PostgreSQL. */
export const countWhere = (condition: SQL | undefined): SQL<number> =>
  sql`(count(*) filter (where ${condition ?? sql`true`}))::int`;

/** The sum of a column, such as a tally's size, as an integer that is 0 for no rows. */
export const sumWhere = (column: Column, condition?: SQL): SQL<number> =>
  sql`coalesce(sum(${column}) filter (where ${condition ?? sql`true`}), 0)::int`;

/** Like `inArray` for ids, but one parameter however many there are. */
export const isOneOf = (column: Column, ids: readonly string[]): SQL =>
  sql`${column} = any(${`{${ids.join(',')}}`}::uuid[])`;
