import type { Gate } from '@portal/shared-contracts/access';
import type { SearchKind, SearchResult } from '@portal/shared-contracts/search';
import { sql } from 'drizzle-orm';
import type { Column, SQL } from 'drizzle-orm';
import { Registry } from './extension';
import type { DealerContext } from './http/context';

export interface SearchSource {
  kind: SearchKind;
  /** That of the list which shows the same records. */
  gate: Gate;
  /** They belong to no customer, so a temporary session inside one doesn't find them. */
  isDealersOwn?: true;
  find: (text: string, context: DealerContext) => Promise<Omit<SearchResult, 'kind'>[]>;
}

export const searchSources = new Registry<SearchSource>();

/** 0 when one of the columns is the text, 1 when one starts with it, and otherwise 2. */
export function closeness(text: string, ...columns: Column[]): SQL {
  const ranks = columns.map(
    (column) => sql`case when lower(${column}) = lower(${text}) then 0
      when starts_with(lower(${column}), lower(${text})) then 1 else 2 end`,
  );
  return sql`least(${sql.join(ranks, sql`, `)})`;
}

export const detailLine = (...parts: (string | null)[]): string =>
  parts.filter(Boolean).join(' · ');
