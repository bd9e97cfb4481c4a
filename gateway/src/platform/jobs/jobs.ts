import { MINUTE_MS, SECOND_MS } from '@portal/shared-contracts/rules';
import { sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import type { FastifyBaseLogger } from 'fastify';
import PgBoss from 'pg-boss';
import type { Database, Db, RunSql } from '../database/database';
import { unscoped } from '../database/scope';
import type { Backlog, Job, JobOptions, Jobs, NewJob, Services, Task } from '../services';
import { JobRunner } from './job-runner';
import {
  addIndexes,
  GROUP_FIELD,
  holdWaitingJobs,
  makeRetriesDue,
  namesWithDueJobs,
  readBacklog,
} from './pg-boss-tables';
import { runTasks } from './run-tasks';

/** A replica renews its lease on the jobs that it has taken. When it dies, they are soon free again. */
const LEASE = { seconds: 15, renewEveryMs: 4000 };
/** Doubling from 2 s, the tries span more than a day. */
const DEFAULT_RETRY = { limit: 16, firstDelaySeconds: 2 };
/** A new job is announced. Polling finds the retries, and the jobs that were to start later. */
const NEW_JOBS_CHANNEL = 'portal_jobs';
const POLL_MS = SECOND_MS;

/** Turns `$1`-style SQL into Drizzle's, so that pg-boss can write inside our transaction. */
function toDrizzleSql(text: string, values: unknown[]): SQL {
  return sql.join(
    text
      .split(/\$(\d+)/)
      .map((part, index) =>
        index % 2 === 0 ? sql.raw(part) : sql.param(values[Number(part) - 1] ?? null),
      ),
  );
}

async function withoutRepeats<Item extends JobOptions>(
  runSql: RunSql,
  name: string,
  items: readonly Item[],
): Promise<readonly Item[]> {
  const keys = items.flatMap(({ singletonKey }) => singletonKey ?? []);
  if (keys.length === 0) return items;

  const earliest = new Map<string, number>();
  function isEarliest(key: string, startAt: number): boolean {
    if (startAt >= (earliest.get(key) ?? Infinity)) return false;
    earliest.set(key, startAt);
    return true;
  }
  for (const { key, startAt } of await holdWaitingJobs(runSql, name, keys))
    isEarliest(key, Math.round(startAt ?? 0));
  return items.filter(
    ({ singletonKey, startAt }) =>
      singletonKey === undefined || isEarliest(singletonKey, startAt?.getTime() ?? 0),
  );
}

export class JobQueue implements Jobs {
  private readonly boss: PgBoss;

  constructor(
    private readonly database: Database,
    private readonly jobs: readonly Job<never>[],
    log: FastifyBaseLogger,
  ) {
    this.boss = new PgBoss({
      db: { executeSql: database.runSql },
      schedule: false,
      supervise: false,
    });
    this.boss.on('error', (err) => log.error({ err }, 'the job queue failed'));
  }

  async open(): Promise<void> {
    await this.boss.start();
    await addIndexes(this.database.runSql);
    for (const { name, retry = DEFAULT_RETRY } of this.jobs) {
      const queue = {
        name,
        retryLimit: retry.limit,
        retryDelay: retry.firstDelaySeconds,
        retryBackoff: true,
        expireInSeconds: LEASE.seconds,
      };
      if (await this.boss.getQueue(name)) await this.boss.updateQueue(name, queue);
      else await this.boss.createQueue(name, queue);
    }
  }

  enqueue<Data extends object>(
    db: Db,
    job: Job<Data>,
    data: Data,
    options?: JobOptions,
  ): Promise<void> {
    return this.enqueueAll(db, job, [{ ...options, data }]);
  }

  async enqueueAll<Data extends object>(
    db: Db,
    { name }: Job<Data>,
    items: readonly NewJob<Data>[],
  ): Promise<void> {
    if (!this.jobs.some((job) => job.name === name))
      throw new Error(`No feature lists the job ${name}`);
    if (items.length === 0) return;

    const executeSql: RunSql = (text, values = []) => db.execute(toDrizzleSql(text, values));
    await unscoped(db, async () => {
      const rows = (await withoutRepeats(executeSql, name, items)).map(
        ({ data, group, startAt, singletonKey }) => ({
          name,
          data: { ...data, [GROUP_FIELD]: group },
          startAfter: startAt,
          singletonKey,
        }),
      );
      if (rows.length > 0) await this.boss.insert(rows, { db: { executeSql } });
    });
    await db.execute(sql`select pg_notify(${NEW_JOBS_CHANNEL}, ${name})`);
  }

  async work(services: Services): Promise<() => Promise<void>> {
    const runners = new Map(
      this.jobs.map((job) => [job.name, new JobRunner(job, this.boss, services)]),
    );
    await this.database.listen(NEW_JOBS_CHANNEL, {
      onMessage: (name) => runners.get(name)?.wake(),
      onResume: () => runners.forEach((runner) => runner.wake()),
    });
    const poll: Task = {
      name: 'find-due-jobs',
      everyMs: POLL_MS,
      async run({ database, clock }) {
        for (const name of await namesWithDueJobs(database.runSql, clock()))
          runners.get(name)?.wake();
      },
    };
    const stopPolling = runTasks([poll], services);
    const renewals = setInterval(
      () => runners.forEach((runner) => void runner.renewLeases()),
      LEASE.renewEveryMs,
    );

    return async () => {
      await stopPolling();
      await Promise.all([...runners.values()].map((runner) => runner.stop()));
      clearInterval(renewals);
    };
  }

  asTasks(): Task[] {
    return [
      { name: 'free-abandoned-jobs', everyMs: LEASE.renewEveryMs, run: () => this.boss.expire() },
      // It archives a failed job after 12 hours, and deletes it a week later.
      {
        name: 'clear-spent-jobs',
        everyMs: 10 * MINUTE_MS,
        run: async () => void (await this.boss.maintain()),
      },
    ];
  }

  async backlog(): Promise<Backlog[]> {
    const backlog = await readBacklog(this.database.through('probe').runSql);
    return backlog.filter(({ job }) => this.jobs.some(({ name }) => name === job));
  }

  async drain(services: Services, onlyNamed?: string): Promise<void> {
    if (!onlyNamed) await makeRetriesDue(this.database.runSql);
    const runners = this.jobs
      .filter(({ name }) => name === (onlyNamed ?? name))
      .map((job) => new JobRunner(job, this.boss, services));
    let ran: number;
    do {
      ran = 0;
      for (const runner of runners) while (await runner.runOne()) ran++;
    } while (ran > 0);
  }

  async close(): Promise<void> {
    await this.boss.stop({ graceful: false, close: false });
  }
}
