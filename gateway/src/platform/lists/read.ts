import type { ListPage } from '@portal/shared-contracts/api';
import { MAX_EXACT_TOTAL } from '@portal/shared-contracts/rules';
import { and, or, sql } from 'drizzle-orm';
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

const inBrackets = (keys: SQLWrapper[]): SQL[] => keys.map((key) => sql`(${key})`);
const unionAll = (selects: SQL[]): SQL => sql.join(selects, sql` union all `);
const commas = (parts: SQLWrapper[]): SQL => sql.join(parts, sql`, `);

/** The parts of the statements that find a query's rows. */
async function selection(list: AnyList, query: { sort: string }, context: DealerContext) {
  const { table } = list;
  const isDescending = query.sort.startsWith('-');
  const sort = query.sort.replace(/^-/, '');
  const view = typeof list.view === 'function' ? list.view(query, context) : list.view;
  const source = view ?? sql`${table}`;
  const alternatives = [await list.where(query, context)]
    .flat()
    .map((condition) => and(scopeHint(table, context.actor), condition) ?? sql`true`);
  return {
    isDescending,
    groups: list.sortGroups?.[sort],
    source,
    sourceOfKeys: sql`${source} ${list.joins?.[sort]}`,
    alternatives,
    keys: inBrackets([list.sorts(context, query)[sort] ?? [], table.id].flat()),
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

type Selection = Awaited<ReturnType<typeof selection>>;

/** A condition that keeps at least the first rows, found by an index for each part of the list. */
function amongFirst(count: number, { id }: AnyList['table'], selected: Selection): SQL | undefined {
  const { sourceOfKeys, alternatives, groups, keys, order } = selected;
  if (!groups && alternatives.length === 1) return alternatives[0];
  const parts = groups?.map((group) => ({ ...group, keys: inBrackets([...group.keys, id]) })) ?? [
    { where: undefined, keys },
  ];
  const firstRows = alternatives.flatMap((alternative) =>
    parts.map(
      (part) => sql`(select ${id} from ${sourceOfKeys} where ${and(alternative, part.where)}
        order by ${order(part.keys)} limit ${count})`,
    ),
  );
  return sql`${id} in (${unionAll(firstRows)})`;
}

/** The ids of the page and of the row after it, and how many rows match, at least up to one past the cap. */
async function findPage(
  list: AnyList,
  { limit, ...query }: { sort: string; limit: number },
  offset: number,
  context: DealerContext,
): Promise<{ ids: string[]; total: number }> {
  const selected = await selection(list, query, context);
  const { source, sourceOfKeys, alternatives, keys, order } = selected;
  const read = async <Found extends Record<string, unknown>>(statement: SQL): Promise<Found> =>
    only<Found>((await context.db.execute<Found>(statement)).rows);
  const page = sql`limit ${limit + 1} offset ${offset}`;
  const matching = (columns: SQLWrapper[], from: SQL): SQL =>
    sql`${unionAll(alternatives.map((where) => sql`select ${commas(columns)} from ${from} where ${where}`))}
      limit ${MAX_EXACT_TOTAL + 1}`;
  const inOrder = sql`to_json(array(
    select ${list.table.id} from ${sourceOfKeys} where ${amongFirst(offset + limit + 1, list.table, selected)}
    order by ${order(keys)} ${page}))`;

  const isUnfiltered = Object.keys(query).every((name) => name === 'sort');
  if (isUnfiltered && typeof list.view !== 'function') {
    const total =
      list.total?.(context) ?? sql`select count(*) from (${matching([], source)}) matching`;
    return read(sql`select ${inOrder} as ids, (${total})::int as total`);
  }

  // A filter's matches may all lie at the far end of the sort's index, or be dear to find. So while
  // they are few enough to count, they are found once, and sorted.
  const names = keys.map((_, index) => sql.raw(`key_${index}`));
  const { ids, total } = await read<{ ids: string[] | null; total: number }>(sql`
    with matching (${commas(names)}) as materialized (${matching(keys, sourceOfKeys)})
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
  const { sourceOfKeys, alternatives, keys, order, isDescending } = await inTransaction((context) =>
    selection(list, query, context),
  );
  const after = (position: string[]): SQL =>
    sql`(${commas(keys)}) ${sql.raw(isDescending ? '<' : '>')} ${position}`;

  let last: string[] | undefined;
  do {
    const ids = await inTransaction(async (context) => {
      const { rows } = await context.db.execute<{ id: string; position: string }>(sql`
        select ${list.table.id}, json_build_array(${commas(keys.map((key) => sql`${key}::text`))})::text as position
        from ${sourceOfKeys} where ${and(or(...alternatives), last && after(last))}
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
