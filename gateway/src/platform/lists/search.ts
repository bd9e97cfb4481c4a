// A record matches when each word of the search is somewhere in it. No search gives no condition.
import type { Labels, Language } from '@portal/shared-contracts/i18n';
import { searchKey } from '@portal/shared-contracts/search';
import { and, inArray, or, sql } from 'drizzle-orm';
import type { Column, SQL, SQLWrapper, Table } from 'drizzle-orm';
import { isOneOf } from '../database/columns';
import type { Db } from '../database/database';
import { only } from '../database/queries';
import { scopedView, scopeHint } from '../database/scope';
import type { Scope } from '../database/scope';
import { wordsOf } from './search-words';
import type { Search, SearchWord } from './search-words';

export function everyWord(
  search: Search | undefined,
  isFound: (word: SearchWord) => SQL | undefined,
): SQL | undefined {
  if (!search) return undefined;
  return and(...wordsOf(search).map(isFound)) ?? sql`false`;
}

/** The columns hold the words between them. It works on every row's text, so it is for short tables. */
export function contains(search: Search | undefined, ...columns: SQLWrapper[]): SQL | undefined {
  const key = sql`search_key(concat_ws(chr(10), ${sql.join(columns, sql`, `)}))`;
  return everyWord(search, ({ inKey }) => or(...inKey.map((each) => sql`${key} like ${each}`)));
}

/** Narrows a pattern to one part of a `search_text`. */
const PARTS = {
  all: (pattern: string) => pattern,
  names: (pattern: string) => `${pattern}\r%`,
  codes: (pattern: string) => `%\t${pattern}`,
};

/** Like `contains`, for a table with a generated `search_text`. */
export function searchTextHolds(
  table: Table,
  search: Search | undefined,
  part: keyof typeof PARTS = 'all',
): SQL | undefined {
  return everyWord(search, ({ inSearchText }) =>
    or(...inSearchText.map((pattern) => sql`${table}.search_text like ${PARTS[part](pattern)}`)),
  );
}

/** A subquery for the rows that hold the words, through the table's `scopedView` and so by its index. */
export const idsHolding = (
  table: Table & { id: Column },
  scope: Scope,
  search: Search,
  part?: keyof typeof PARTS,
): SQL => sql`(select ${table.id} from ${scopedView(table)}
  where ${and(scopeHint(table, scope), searchTextHolds(table, search, part))})`;

/** A column of fixed values has one whose label holds the words, so that a search finds what the screen shows. */
export function labelHolds(
  column: Column,
  labels: Labels<string>,
  search: Search,
  language: Language,
): SQL | undefined {
  return everyWord(search, ({ key }) => {
    const matching = Object.entries(labels).filter(([, label]) =>
      searchKey(label[language]).includes(key),
    );
    return inArray(
      column,
      matching.map(([value]) => value),
    );
  });
}

/** A column, and a subquery for the ids that it may hold. */
type Reference = [column: Column, ids: SQLWrapper];

const MAX_LISTED_IDS = 5000;

/**
 * For each group, that any of its references holds, or undefined if none can. An `or` of subqueries
 * reads the whole table, so the ids are fetched first. Where there are too many, matches are too dense
 * for that to matter.
 */
async function lookUp(db: Db, groups: Reference[][]): Promise<(SQL | undefined)[]> {
  const references = groups.flat();
  const lists = references.map(
    ([, ids]) => sql`array(select * from ${ids} found limit ${MAX_LISTED_IDS + 1})`,
  );
  const { rows } = await db.execute<{ found: string[][] }>(
    sql`select json_build_array(${sql.join(lists, sql`, `)}) as found`,
  );
  const conditionOf = (reference: Reference): SQL | undefined => {
    const [column, subquery] = reference;
    const ids = only(rows).found[references.indexOf(reference)] ?? [];
    if (ids.length > MAX_LISTED_IDS) return sql`${column} in ${subquery}`;
    return ids.length > 0 ? isOneOf(column, ids) : undefined;
  };
  return groups.map((group) => or(...group.map(conditionOf)));
}

/** Any of the columns holds an id that its subquery gives. */
export async function refersToAny(db: Db, ...references: Reference[]): Promise<SQL> {
  const [condition] = await lookUp(db, [references]);
  return condition ?? sql`false`;
}

interface Places {
  /** The record itself holds all of these words. */
  own: (words: SearchWord[]) => SQL | undefined | Promise<SQL | undefined>;
  /** The records that it belongs to, such as its site, and that hold this word. */
  related: (word: SearchWord) => Reference[];
}

/** Words that only the record can hold are looked for together, which finds far fewer rows. */
async function placesOf(db: Db, words: SearchWord[], { own, related }: Places) {
  const inRelated = await lookUp(db, words.map(related));
  const onlyOwn = words.filter((_, index) => !inRelated[index]);
  const inEither = [];
  for (const [index, word] of words.entries())
    if (inRelated[index]) inEither.push({ own: await own([word]), related: inRelated[index] });
  return { onlyOwn: onlyOwn.length > 0 ? await own(onlyOwn) : undefined, inEither };
}

/**
 * For a long table: each word is in the record or in a related one, as in `anchor parking`. It gives
 * conditions that no record meets twice, so that a list can serve each by another index.
 */
export async function alternativesAcross(
  db: Db,
  search: string | undefined,
  { own, related }: Places,
): Promise<(SQL | undefined)[]> {
  if (!search) return [undefined];
  const words = wordsOf(search);
  if (words.length === 0) return [sql`false`];
  const { onlyOwn, inEither } = await placesOf(db, words, { own, related });
  const [first, ...others] = inEither;
  const rest = and(onlyOwn, ...others.map((word) => or(word.own, word.related)));
  if (!first) return [rest];
  return [and(rest, first.related), and(rest, first.own, sql`(${first.related}) is not true`)];
}

/**
 * The same as one condition, which is enough when the record's own text is in its own row.
 * `needsOwnWord` leaves out what matches only by what it belongs to.
 */
export async function everyWordAcross(
  db: Db,
  search: string | undefined,
  { needsOwnWord, ...places }: Places & { needsOwnWord?: boolean },
): Promise<SQL | undefined> {
  if (!search) return undefined;
  const words = wordsOf(search);
  if (words.length === 0) return sql`false`;
  if (needsOwnWord && words.length === 1) return places.own(words);
  const { onlyOwn, inEither } = await placesOf(db, words, places);
  return and(
    onlyOwn,
    ...inEither.map((word) => or(word.own, word.related)),
    needsOwnWord && !onlyOwn ? or(...inEither.map((word) => word.own)) : undefined,
  );
}
