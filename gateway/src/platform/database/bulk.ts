import { getTableColumns, sql } from 'drizzle-orm';
import type { Column, SQL } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { Db } from './database';

// Drizzle takes a tenth of a millisecond to build or map a row, during which nobody else is served.
// For thousands of rows, these leave that work to the database, by way of JSON.

const ROWS_PER_STATEMENT = 1000;

type Values<Table extends PgTable> = Partial<Table['$inferSelect']>;
export type OnRowsWritten = (count: number) => void;

const list = (parts: SQL[]): SQL => sql.join(parts, sql`, `);
const nameOf = (key: string): SQL => sql`${sql.identifier(toSnakeCase(key))}`;
const givenValue = (key: string): SQL => sql`given.${sql.identifier(key)}`;

async function writeInParts(
  db: Db,
  table: PgTable,
  rows: object[],
  statement: (keys: string[], given: SQL) => SQL,
  onWritten?: OnRowsWritten,
): Promise<void> {
  const columns = Object.entries<Column>(getTableColumns(table));
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    const part = rows.slice(start, start + ROWS_PER_STATEMENT);
    const used = columns.filter(([key]) => part.some((row) => key in row));
    const types = used.map(
      ([key, column]) => sql`${sql.identifier(key)} ${sql.raw(column.getSQLType())}`,
    );
    const given = sql`json_to_recordset(${JSON.stringify(part)}::text::json) given (${list(types)})`;
    await db.execute(
      statement(
        used.map(([key]) => key),
        given,
      ),
    );
    onWritten?.(part.length);
  }
}

/** A column that some rows have is null in the others, whatever its default. */
export const insertInBulk = <Table extends PgTable>(
  db: Db,
  table: Table,
  rows: Values<Table>[],
  onWritten?: OnRowsWritten,
): Promise<void> =>
  writeInParts(
    db,
    table,
    rows,
    (keys, given) => sql`insert into ${table} (${list(keys.map(nameOf))}) select * from ${given}`,
    onWritten,
  );

/** A column that a row leaves out, or gives as null, stays as it is. */
export function updateInBulk<Table extends PgTable & { id: Column }>(
  db: Db,
  table: Table,
  rows: (Values<Table> & { id: string })[],
  onWritten?: OnRowsWritten,
): Promise<void> {
  const assign = (key: string): SQL =>
    sql`${nameOf(key)} = coalesce(${givenValue(key)}, ${table}.${nameOf(key)})`;
  const statement = (keys: string[], given: SQL): SQL =>
    sql`update ${table} set ${list(keys.filter((key) => key !== 'id').map(assign))}
      from ${given} where ${table.id} = given.id`;
  return writeInParts(db, table, rows, statement, onWritten);
}

/** A subquery for the rows as a JSON array, in the order of the first two keys. */
export function rowsAsJson<Table extends PgTable>(
  table: Table,
  keys: readonly (keyof Table['$inferSelect'] & string)[],
  condition: SQL | undefined,
  computed: Record<string, SQL> = {},
): SQL {
  const selected = [
    ...keys.map((key) => sql`${table}.${nameOf(key)} as ${sql.identifier(key)}`),
    ...Object.entries(computed).map(([key, value]) => sql`${value} as ${sql.identifier(key)}`),
  ];
  return sql`(select coalesce(json_agg(given order by ${list(keys.slice(0, 2).map(givenValue))}), '[]')
    from (select ${list(selected)} from ${table} where ${condition ?? sql`true`}) given)`;
}
