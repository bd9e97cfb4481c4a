import type { RunSql } from '../database/database';
import type { Backlog } from '../services';

// pg-boss has no API for these, so they use its private tables. No other code may.

/** Starts the time to expiry afresh for jobs that are running. */
export async function extendLease(runSql: RunSql, name: string, ids: string[]): Promise<void> {
  await runSql(
    `update pgboss.job set started_on = now()
    where name = $1 and id = any ($2::uuid[]) and state = 'active'`,
    [name, ids],
  );
}

export async function makeRetriesDue(runSql: RunSql): Promise<void> {
  await runSql(`update pgboss.job set start_after = created_on where state = 'retry'`);
}

/** For use inside a transaction, where the database's clock stands still. False if there are none. */
export async function makeNewJobsDue(runSql: RunSql): Promise<boolean> {
  const { rows } = await runSql(
    `update pgboss.job set start_after = '-infinity' where state = 'created' returning id`,
  );
  return rows.length > 0;
}

export async function readBacklog(runSql: RunSql): Promise<Backlog[]> {
  const { rows } = await runSql(`
    select queue.name as job,
      count(*) filter (where state = 'created')::int as waiting,
      count(*) filter (where state = 'active')::int as running,
      count(*) filter (where state = 'retry')::int as retrying,
      count(*) filter (where state = 'failed')::int as failed,
      coalesce(extract(epoch from now() - min(start_after)
        filter (where state < 'active' and start_after < now())), 0)::int as "delaySeconds"
    from pgboss.queue left join pgboss.job on job.name = queue.name and state <> 'completed'
    group by queue.name`);
  return rows as Backlog[];
}
