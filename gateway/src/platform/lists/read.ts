import type { ListPage } from '@portal/shared-contracts/api';
import { MAX_EXACT_TOTAL } from '@portal/shared-contracts/rules';
import { and, sql } from 'drizzle-orm';
import type { SQL, SQLWrapper } from 'drizzle-orm';
import { only } from '../database/queries';
import { scopeHint } from '../database/scope';
import type { DealerContext } from '../http/context';
import { isQuiet } from '../system/priority';
import type { AnyList } from './definition';

type Row = { id: string };
type InTransaction = <Result>(step: (context: DealerContext) => Promise<Result>) => Promise<Result>;

const EXPORT_BATCH = 1000;
/** Nobody else is served while rows are turned into text, so a busy replica loads a batch in parts. */
const EXPORT_PART = 100;

const commas = (parts: SQLWrapper[]): SQL => sql.join(parts, sql`, `);

/** The parts of the statements that find a query's rows. */
async function selection(list: AnyList, query: { sort: string }, context: DealerContext) {
  const { table } = list;
  const isDescending = query.sort.startsWith('-');
  const sort = query.sort.replace(/^-/, '');
  const view = typeof list.view === 'function' ? list.view(query, context) : list.view;
  const source = view ?? sql`${table}`;
  return {
    isDescending,
    groups: list.sortGroups?.[sort],
    source,
    sourceOfKeys: sql`${source} ${list.joins?.[sort]}`,
    where: and(scopeHint(table, context.actor), await list.where(query, context)) ?? sql`true`,
    keys: [list.sorts(context, query)[sort], table.id].flat().map((key) => sql`(${key})`),
    order: (keys: SQL[]): SQL => commas(keys.map((key) => (isDescending ? sql`${key} desc` : key))),
  };
}

async function loadInOrder(
  list: AnyList,
  query: { sort: string },
  ids: string[],
  context: DealerContext,
): Promise<Row[]> {
  if (ids.length === 0) return [];
  const rows = new Map((await list.load(ids, context, query)).map((row) => [row.id, row]));
  return ids.flatMap((id) => rows.get(id) ?? []);
}

/** The ids of the page and of the row after it, and how many rows match, up to one past the cap. */
async function findPage(
  list: AnyList,
  { limit, ...query }: { sort: string; limit: number },
  offset: number,
  context: DealerContext,
): Promise<{ ids: string[]; total: number }> {
  const { source, sourceOfKeys, where, keys, groups, order } = await selection(
    list,
    query,
    context,
  );
  const read = async <Found extends Record<string, unknown>>(statement: SQL): Promise<Found> =>
    only<Found>((await context.db.execute<Found>(statement)).rows);
  const page = sql`limit ${limit + 1} offset ${offset}`;
  const cap = sql`limit ${MAX_EXACT_TOTAL + 1}`;
  const { id } = list.table;
  // The page lies among the first rows of each group.
  const firstRows = groups?.map(
    (group) => sql`(select ${id} from ${sourceOfKeys} where ${and(where, group.where)}
      order by ${order([...group.keys, id].map((key) => sql`(${key})`))} limit ${offset + limit + 1})`,
  );
  const candidates = firstRows ? sql`${id} in (${sql.join(firstRows, sql` union all `)})` : where;
  const inOrder = sql`to_json(array(
    select ${id} from ${sourceOfKeys} where ${candidates} order by ${order(keys)} ${page}))`;

  const isUnfiltered = Object.keys(query).every((name) => name === 'sort');
  if (isUnfiltered && typeof list.view !== 'function')
    return read(sql`select ${inOrder} as ids,
      (select count(*)::int from (select from ${source} where ${where} ${cap}) matching) as total`);

  // A filter's matches may all lie at the far end of the sort's index, or be dear to find. So while
  // they are few enough to count, they are found once, and sorted.
  const names = keys.map((_, index) => sql.raw(`key_${index}`));
  const { ids, total } = await read<{ ids: string[] | null; total: number }>(sql`
    with matching (${commas(names)}) as materialized (
      select ${commas(keys)} from ${sourceOfKeys} where ${where} ${cap})
    select count(*)::int as total, case when count(*) <= ${MAX_EXACT_TOTAL} then to_json(array(
      select ${names.at(-1)} from matching order by ${order(names)} ${page})) end as ids
    from matching`);
  return { total, ids: ids ?? (await read<{ ids: string[] }>(sql`select ${inOrder} as ids`)).ids };
}

export async function readPage(
  list: AnyList,
  query: { sort: string; limit: number },
  offset: number,
  context: DealerContext,
): Promise<ListPage<Row>> {
  const { ids, total } = await findPage(list, query, offset, context);
  return {
    results: await loadInOrder(list, query, ids.slice(0, query.limit), context),
    total: Math.min(total, MAX_EXACT_TOTAL),
    total_capped: total > MAX_EXACT_TOTAL,
    has_next: ids.length > query.limit,
  };
}

/** Each batch is a short transaction, so a slow download holds no connection. */
export async function* readAll(
  list: AnyList,
  query: { sort: string },
  inTransaction: InTransaction,
): AsyncGenerator<Row[]> {
  const { sourceOfKeys, where, keys, order, isDescending } = await inTransaction((context) =>
    selection(list, query, context),
  );
  const after = (position: string[]): SQL =>
    sql`(${commas(keys)}) ${sql.raw(isDescending ? '<' : '>')} ${position}`;

  let last: string[] | undefined;
  do {
    const ids = await inTransaction(async (context) => {
      const { rows } = await context.db.execute<{ id: string; position: string }>(sql`
        select ${list.table.id}, json_build_array(${commas(keys.map((key) => sql`${key}::text`))})::text as position
        from ${sourceOfKeys} where ${and(where, last && after(last))}
        order by ${order(keys)} limit ${EXPORT_BATCH}`);
      const position = rows[EXPORT_BATCH - 1]?.position;
      last = position === undefined ? undefined : (JSON.parse(position) as string[]);
      return rows.map(({ id }) => id);
    });
    // Once even without rows, for the sake of the headings.
    do {
      const part = ids.splice(0, isQuiet() ? EXPORT_BATCH : EXPORT_PART);
      yield await inTransaction((context) => loadInOrder(list, query, part, context));
    } while (ids.length > 0);
  } while (last);
}
