import type { Gate } from '@portal/shared-contracts/access';
import { searchKey } from '@portal/shared-contracts/search';
import type { SearchKind, SearchResult } from '@portal/shared-contracts/search';
import { and, sql } from 'drizzle-orm';
import type { Column, SQL, Table } from 'drizzle-orm';
import { scopedView, scopeHint } from './database/scope';
import type { Scope } from './database/scope';
import { Registry } from './extension';
import type { DealerContext } from './http/context';
import { escapeLike } from './lists/search-words';

/**
 * Like a list, it is read in two steps. One statement finds the ids of every kind, and `load` runs
 * only for the kinds that have any.
 */
export interface SearchSource {
  kind: SearchKind;
  /** That of the list which shows the same records. */
  gate: Gate;
  /** The list that shows every match. */
  listLink: (text: string) => string;
  /** A query for the ids of the matches, the best first. */
  find: (text: string, context: DealerContext) => SQL | Promise<SQL>;
  /** The records with these ids, in any order. */
  load: (ids: string[], context: DealerContext) => Promise<Omit<SearchResult, 'kind'>[]>;
}

export const searchSources = new Registry<SearchSource>();

/** Lowest when a field is the text, then when one starts with it, is a code that ends with it, or holds it. */
function closeness(text: string, table: Table): SQL {
  const key = escapeLike(searchKey(text));
  const asMacEnding = `%${key.toUpperCase()}\n%`;
  const ranks = [`%\n${key}\n%`, `%\n${key}%`, asMacEnding, `%${key}%`].map(
    (pattern, rank) => sql`when ${table}.search_text like ${pattern} then ${sql.raw(String(rank))}`,
  );
  return sql`case ${sql.join(ranks, sql` `)} end nulls last`;
}

/** A `find` for a table with a `scopedView` and a `search_text`. */
export const ranked = (
  table: Table & { id: Column },
  { text, actor }: { text: string; actor: Scope },
  matches: SQL | undefined,
  thenBy: SQL,
): SQL => sql`select ${table.id} from ${scopedView(table)} where ${and(scopeHint(table, actor), matches)}
  order by ${closeness(text, table)}, ${thenBy}, ${table.id}`;

export const detailLine = (...parts: (string | null)[]): string =>
  parts.filter(Boolean).join(' · ');
