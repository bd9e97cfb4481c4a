import type { Gate } from '@portal/shared-contracts/access';
import { RESULTS_PER_KIND, searchKey } from '@portal/shared-contracts/search';
import type { SearchKind, SearchResult } from '@portal/shared-contracts/search';
import { or, sql } from 'drizzle-orm';
import type { SQL, Table } from 'drizzle-orm';
import { Registry } from './extension';
import type { DealerContext } from './http/context';
import { searchTextHolds } from './lists/search';
import { escapeLike, wordsOf } from './lists/search-words';

export interface SearchSource {
  kind: SearchKind;
  /** That of the list which shows the same records. */
  gate: Gate;
  /** They belong to no customer, so a temporary session inside one doesn't find them. */
  isDealersOwn?: true;
  /** The list that shows every match. */
  listLink: (text: string) => string;
  /** The best matches, up to `FOUND_PER_KIND`. */
  find: (text: string, context: DealerContext) => Promise<Omit<SearchResult, 'kind'>[]>;
}

export const searchSources = new Registry<SearchSource>();

/** One more than is shown, which tells that there are more. */
export const FOUND_PER_KIND = RESULTS_PER_KIND + 1;

/** A customer's name alone is no reason to offer each of their sites. */
export const anyOwnWord = (table: Table, text: string): SQL | undefined =>
  or(...wordsOf(text).map((word) => searchTextHolds(table, word)));

/** Lowest when a field is the text, then when one starts with it, ends with it or holds it. */
export function closeness(text: string, table: Table): SQL {
  const key = escapeLike(searchKey(text));
  const ranks = [`%\n${key}\n%`, `%\n${key}%`, `%${key}\n%`, `%${key}%`].map(
    (pattern, rank) =>
      sql`when ${table}.search_text ilike ${pattern} then ${sql.raw(String(rank))}`,
  );
  return sql`case ${sql.join(ranks, sql` `)} end nulls last`;
}

export const detailLine = (...parts: (string | null)[]): string =>
  parts.filter(Boolean).join(' · ');
