import { DAY_MS, HOUR_MS } from '@portal/shared-contracts/rules';
import { and, eq, lt, sql } from 'drizzle-orm';
import type { Column, SQL, Table } from 'drizzle-orm';
import type { Config } from '../config';
import type { Task } from '../services';

const ROWS_PER_STATEMENT = 5000;
/** Keeps a run, and so a shutdown, short. The next run goes on from there. */
const ROWS_PER_RUN = 1_000_000;

interface History {
  name: string;
  /** It needs an index that begins with the dealer and `at`. */
  table: Table & { dealerId: Column };
  at: Column;
  /** How long its rows are kept. Undefined keeps them for good. */
  days: (config: Config) => number | undefined;
  /** Which of the rows from before the cutoff may go. */
  isDispensable?: (cutoff: Date) => SQL;
}

/** Deletes a history's old rows. */
export const pruneHistory = ({ name, table, at, days, isDispensable }: History): Task => ({
  name,
  everyMs: HOUR_MS,
  async run({ database: { db }, config, clock }) {
    const keptDays = days(config);
    if (!keptDays) return;
    const cutoff = new Date(clock().getTime() - keptDays * DAY_MS);

    async function deleteSome(dealerId: string): Promise<number> {
      const isOld = and(eq(table.dealerId, dealerId), lt(at, cutoff), isDispensable?.(cutoff));
      const { rows } = await db.execute<{ count: number }>(sql`
        with deleted as (delete from ${table} where ctid = any (array(
          select ctid from ${table} where ${isOld} limit ${ROWS_PER_STATEMENT} for update skip locked
        )) returning 1)
        select count(*)::int from deleted`);
      return rows[0]?.count ?? 0;
    }

    let left = ROWS_PER_RUN;
    for (const { id } of (await db.execute<{ id: string }>(sql`select id from dealers`)).rows) {
      let deleted = ROWS_PER_STATEMENT;
      while (deleted === ROWS_PER_STATEMENT && left > 0) {
        deleted = await deleteSome(id);
        left -= deleted;
      }
    }
  },
});
