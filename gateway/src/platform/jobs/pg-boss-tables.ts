import type { RunSql } from '../database/database';
import type { Attempt, Backlog } from '../services';

// pg-boss has no API for these, so they use its private tables. No other code may.

/** pg-boss has no column for a job's group, so it travels in the data. */
export const GROUP_FIELD = '_group';
const GROUP = `coalesce(data ->> '${GROUP_FIELD}', '')`;

export async function addIndexes(runSql: RunSql): Promise<void> {
  // Asked first, because `create index if not exists` would wait for every writer.
  const { rows } = await runSql(`select 1 where to_regclass('pgboss.job_turns') is null`);
  if (rows.length === 0) return;
  await runSql(`
    create index job_turns on pgboss.job (name, (${GROUP}), start_after) where state < 'active';
    create index job_keys on pgboss.job (name, singleton_key) where state < 'active'`);
}

export interface TakenJob extends Attempt {
  id: string;
  group: string;
  data: never;
}

interface Turn {
  name: string;
  /** Null to begin with the first group. */
  afterGroup: string | null;
  busyGroups: string[];
  now: Date;
}

/** Takes the oldest due job of the next group. A chosen start time goes by the gateway's clock. */
export async function takeNextJob(runSql: RunSql, turn: Turn): Promise<TakenJob | undefined> {
  const { rows } = await runSql(
    `update pgboss.job set state = 'active', started_on = now(),
      retry_count = retry_count + (started_on is not null)::int
    where name = $1 and id = (
      select id from pgboss.job
      where name = $1 and state < 'active'
        and ($2::text is null or ${GROUP} > $2) and ${GROUP} <> all ($3::text[])
        and start_after <= greatest(now(), $4::timestamptz)
        and start_after <= case when state = 'created' and start_after <> created_on
          then $4::timestamptz else now() end
      order by ${GROUP}, start_after limit 1 for update skip locked)
    returning id, ${GROUP} as "group", data - '${GROUP_FIELD}' as data,
      retry_count + 1 as number, retry_count >= retry_limit as "isLast"`,
    [turn.name, turn.afterGroup, turn.busyGroups, turn.now.toISOString()],
  );
  return rows[0] as TakenJob | undefined;
}

/** The kinds of job that may have one due, by either clock. */
export async function namesWithDueJobs(runSql: RunSql, now: Date): Promise<string[]> {
  const { rows } = await runSql(
    `select name from pgboss.queue where exists (select from pgboss.job
      where job.name = queue.name and state < 'active' and start_after <= greatest(now(), $1::timestamptz))`,
    [now.toISOString()],
  );
  return (rows as { name: string }[]).map(({ name }) => name);
}

/**
 * The waiting jobs that have these keys. None of them starts before the caller's transaction ends,
 * so each will see what that wrote. `startAt` is null for a job that was to start at once.
 */
export async function holdWaitingJobs(
  runSql: RunSql,
  name: string,
  keys: string[],
): Promise<{ key: string; startAt: number | null }[]> {
  const { rows } = await runSql(
    `select singleton_key as key, case when start_after <> created_on
      then extract(epoch from start_after)::float8 * 1000 end as "startAt"
    from pgboss.job
    where name = $1 and singleton_key = any ($2::text[]) and state = 'created'
    for key share skip locked`,
    [name, keys],
  );
  return rows as { key: string; startAt: number | null }[];
}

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

interface SealedJob {
  name: string;
  id: string;
  sealed: string;
}

export async function readSealedJobs(runSql: RunSql): Promise<SealedJob[]> {
  const { rows } = await runSql(
    `select name, id, data ->> 'sealed' as sealed from pgboss.job where data ->> 'sealed' is not null`,
  );
  return rows as SealedJob[];
}

export async function replaceSealedJob(
  runSql: RunSql,
  { name, id }: SealedJob,
  sealed: string,
): Promise<void> {
  await runSql(
    `update pgboss.job set data = data || jsonb_build_object('sealed', $3::text)
    where name = $1 and id = $2`,
    [name, id, sealed],
  );
}
