import type { PgInsertValue, PgTable } from 'drizzle-orm/pg-core';
import type { Db } from './database';

/** Nobody else is served while Drizzle builds a statement. */
const ROWS_PER_INSERT = 100;

export async function insertAll<Table extends PgTable>(
  db: Db,
  table: Table,
  rows: PgInsertValue<Table>[],
): Promise<void> {
  for (let start = 0; start < rows.length; start += ROWS_PER_INSERT) {
    await db.insert(table).values(rows.slice(start, start + ROWS_PER_INSERT));
  }
}

/** The row of a query that can't come back empty, such as an insert. */
export function only<Row>([row]: Row[]): Row {
  if (row === undefined) throw new Error('Expected a row, and the query returned none');
  return row;
}

interface DatabaseFault {
  /** The SQLSTATE. */
  code?: string;
  constraint?: string;
}

/** Drizzle wraps the driver's error as its cause. */
export const faultOf = (error: unknown): DatabaseFault =>
  (error as { cause?: DatabaseFault } | undefined)?.cause ?? {};
