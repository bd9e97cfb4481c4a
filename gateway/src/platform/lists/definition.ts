import type { ListId, Operations } from '@portal/shared-contracts/api';
import type { Language } from '@portal/shared-contracts/i18n';
import type { SQL, SQLWrapper } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { z } from 'zod';
import type { DealerContext } from '../http/context';
import type { Wording } from '../wording';
import type { Cell } from './csv';

type QueryOf<Id extends ListId> = Omit<z.output<Operations[Id]['query']>, 'page' | 'limit'>;
type SortOf<Id extends ListId> = Exclude<z.output<Operations[Id]['query']>['sort'], `-${string}`>;
export type ListRow<Id extends ListId> = z.input<Operations[Id]['response']>['results'][number];

/** A condition, or several that no row meets twice, where an `or` would keep each from its index. */
type Where = SQL | undefined | (SQL | undefined)[];

/**
 * A list is read in two steps: the page's ids from `table` alone, then `load` for just those. So
 * joins and counts cost the same however long the list is.
 */
export interface List<Query, Sort extends string, Row> {
  table: PgTable & { id: PgColumn };
  /**
   * The table's `scopedView`, when a search or a sort needs an index on an expression. Or the table
   * joined to figures that depend on the query, with at most one row of them for each of its own.
   */
  view?: SQL | ((query: Query, context: DealerContext) => SQL);
  where: (query: Query, context: DealerContext) => Where | Promise<Where>;
  /** How many rows the unfiltered list has, where a tally knows that sooner than counting would. */
  total?: (context: DealerContext) => SQLWrapper | undefined;
  /** Each sort's key, or keys. None may be null, because exports page by them. */
  sorts: (context: DealerContext, query: Query) => Record<Sort, SQLWrapper | SQLWrapper[]>;
  /** For a sort that no index serves: all rows, in groups that each come in the order of simpler keys. */
  sortGroups?: Partial<Record<Sort, { where: SQL; keys: SQLWrapper[] }[]>>;
  /** For a sort whose key is in another table. The join must keep every row, once. */
  joins?: Partial<Record<Sort, SQL>>;
  /** The rows with these ids, in any order. */
  load: (ids: string[], context: DealerContext, query?: Query) => Promise<Row[]>;
  csv: [heading: Wording, cell: (row: Row, language: Language) => Cell][];
}

export type ListOf<Id extends ListId> = List<QueryOf<Id>, SortOf<Id>, ListRow<Id>>;

export type AnyList = List<{ sort: string }, string, { id: string }>;
