// Names sort without regard to case or accents, and numbers by their value, alike on every database.
import { sql } from 'drizzle-orm';
import type { SQL, SQLWrapper, Table } from 'drizzle-orm';

/** Worked out for each row, so it is for a few hundred rows at most. */
export const sortKey = (text: SQLWrapper): SQL => sql`sort_key(${text}) collate "C"`;

/** The `sortKey` of a table's name, where that is stored as a generated `sort_name`. */
export const sortName = (table: Table): SQL => sql`${table}.sort_name`;
