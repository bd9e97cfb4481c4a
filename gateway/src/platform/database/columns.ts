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
