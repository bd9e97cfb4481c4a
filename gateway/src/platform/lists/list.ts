import { Readable } from 'node:stream';
import type { ListId, Operations } from '@portal/shared-contracts/api';
import type { Language } from '@portal/shared-contracts/i18n';
import { operations } from '@portal/shared-contracts/operations';
import { MAX_EXACT_TOTAL } from '@portal/shared-contracts/rules';
import { and, asc, count, desc, sql } from 'drizzle-orm';
import type { SQL, SQLWrapper } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import { DateTime } from 'luxon';
import type { z } from 'zod';
import { only } from '../database/queries';
import type { DealerWork } from '../http/context';
import type { Router } from '../http/router';
import { say } from '../wording';
import type { Wording } from '../wording';
import { BYTE_ORDER_MARK, csvLine } from './csv';
import type { Cell } from './csv';

type QueryOf<Id extends ListId> = Omit<z.output<Operations[Id]['query']>, 'page' | 'limit'>;
type SortOf<Id extends ListId> = Exclude<z.output<Operations[Id]['query']>['sort'], `-${string}`>;
export type ListRow<Id extends ListId> = z.input<Operations[Id]['response']>['results'][number];

/**
 * A list is read in two steps: the page's ids from `table` alone, then `load` for just those. So
 * joins and counts cost the same however long the list is.
 */
export interface List<Query, Sort extends string, Row> {
  table: PgTable & { id: PgColumn };
  where: (query: Query, work: DealerWork) => SQL | undefined;
  /** No key may be null, because exports page by it. */
  sorts: (work: DealerWork) => Record<Sort, SQLWrapper>;
  /** The rows with these ids, in any order. */
  load: (ids: string[], work: DealerWork) => Promise<Row[]>;
  csv: [heading: Wording, cell: (row: Row, language: Language) => Cell][];
}

export type ListOf<Id extends ListId> = List<QueryOf<Id>, SortOf<Id>, ListRow<Id>>;

type AnyList = List<{ sort: string }, string, { id: string }>;

const EXPORT_BATCH = 1000;

function ordering(list: AnyList, sort: string, work: DealerWork) {
  const descending = sort.startsWith('-');
  const key = sql`(${list.sorts(work)[sort.replace(/^-/, '')]})`;
  const { id } = list.table;
  return {
    key,
    orderBy: [key, id].map((part) => (descending ? desc(part) : asc(part))),
    after: (last: { key: string; id: unknown }) =>
      sql`(${key}, ${id}) ${sql.raw(descending ? '<' : '>')} (${last.key}, ${last.id})`,
  };
}

async function loadInOrder(
  list: AnyList,
  keys: { id: unknown }[],
  work: DealerWork,
): Promise<{ id: string }[]> {
  if (keys.length === 0) return [];
  const ids = keys.map(({ id }) => String(id));
  const rows = new Map((await list.load(ids, work)).map((row) => [row.id, row]));
  return ids.flatMap((id) => rows.get(id) ?? []);
}

async function readPage(
  list: AnyList,
  query: { sort: string; limit: number },
  offset: number,
  work: DealerWork,
) {
  const matching = () =>
    work.db.select({ id: list.table.id }).from(list.table).where(list.where(query, work));
  const keys = await matching()
    .orderBy(...ordering(list, query.sort, work).orderBy)
    .limit(query.limit + 1)
    .offset(offset);
  const { total } = only(
    await work.db.select({ total: count() }).from(
      matching()
        .limit(MAX_EXACT_TOTAL + 1)
        .as('matching'),
    ),
  );
  return {
    results: await loadInOrder(list, keys.slice(0, query.limit), work),
    total: Math.min(total, MAX_EXACT_TOTAL),
    total_capped: total > MAX_EXACT_TOTAL,
    has_next: keys.length > query.limit,
  };
}

type InTransaction = <Result>(step: (work: DealerWork) => Promise<Result>) => Promise<Result>;

/** Each batch is a short transaction, so a slow download holds no connection. */
async function* readAll(
  list: AnyList,
  query: { sort: string },
  inTransaction: InTransaction,
): AsyncGenerator<{ id: string }[]> {
  let last: { key: string; id: unknown } | undefined;
  do {
    yield await inTransaction(async (work) => {
      const { key, orderBy, after } = ordering(list, query.sort, work);
      const keys = await work.db
        .select({ id: list.table.id, key: sql<string>`${key}::text` })
        .from(list.table)
        .where(and(list.where(query, work), last && after(last)))
        .orderBy(...orderBy)
        .limit(EXPORT_BATCH);
      last = keys[EXPORT_BATCH - 1];
      return loadInOrder(list, keys, work);
    });
  } while (last);
}

// Every list has the same shape, so one of them stands for all while the handlers are typed.
type Representative = 'GET /cf/v1/dealer-management/sites';

/** Handles a list and its CSV export. */
export function handleList<Id extends ListId>(
  router: Router,
  id: Id,
  definition: ListOf<Id>,
): void {
  const list = definition as unknown as AnyList;
  const listId = id as Representative;
  const { firstPage } = operations[listId].list;

  router.handle(listId, async ({ query, ...work }) => {
    const page = await readPage(list, query, (query.page - firstPage) * query.limit, work);
    return { ...page, results: page.results as ListRow<Representative>[] };
  });

  router.handleInSteps(`${listId}/export`, ({ query, transaction, reply, ...context }) => {
    const language = query.lang ?? context.language;
    const { timeZone } = context.actor;

    async function* lines(): AsyncGenerator<string> {
      // Sent with the first rows, so that a failure to read them can still be answered as one.
      let headings =
        BYTE_ORDER_MARK +
        csvLine(
          list.csv.map(([heading]) => say(heading, language, { timeZone })),
          timeZone,
        );
      for await (const rows of readAll(list, query, (step) =>
        transaction((db) => step({ ...context, language, db })),
      )) {
        yield (
          headings +
          rows
            .map((row) =>
              csvLine(
                list.csv.map(([, cell]) => cell(row, language)),
                timeZone,
              ),
            )
            .join('')
        );
        headings = '';
      }
    }

    const today = DateTime.fromJSDate(context.now, { zone: timeZone }).toISODate();
    void reply.header(
      'content-disposition',
      `attachment; filename="${id.split('/').at(-1)}-${today}.csv"`,
    );
    return Promise.resolve(Readable.from(lines(), { objectMode: false }));
  });
}
