import { sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import type { FastifyBaseLogger } from 'fastify';
import PgBoss from 'pg-boss';
import type { Database, Db } from '../database/connect';
import { unscoped } from '../database/scope';
import type { Services } from '../services';

/** Durable work. It is tried until it succeeds, so `run` must be safe to repeat. */
export interface Job<Data extends object> {
  name: string;
  run: (data: Data, services: Services) => Promise<void>;
}

/** Recurring work. Every replica runs it, so `run` must be safe to run twice at once. */
export interface Task {
  name: string;
  everyMs: number;
  run: (services: Services) => Promise<void>;
}

/** The unfinished jobs of one kind. */
export interface Backlog {
  job: string;
  waiting: number;
  running: number;
  retrying: number;
  /** Out of tries, and not yet archived. */
  failed: number;
  delaySeconds: number;
}

/** A replica renews its hold on the jobs that it has taken. When it dies, they are soon free again. */
const LEASE = { seconds: 15, renewEveryMs: 4000 };
/** Doubling from 2 s, the tries span more than a day. */
const RETRIES = {
  retryLimit: 16,
  retryDelay: 2,
  retryBackoff: true,
  expireInSeconds: LEASE.seconds,
};
const POLL = { pollingIntervalSeconds: 1, batchSize: 20 };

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

export class JobQueue {
  private readonly boss: PgBoss;

  constructor(
    private readonly database: Database,
    private readonly jobs: readonly Job<never>[],
    private readonly log: FastifyBaseLogger,
  ) {
    this.boss = new PgBoss({ db: { executeSql: database.runSql }, schedule: false });
    this.boss.on('error', (err) => log.error({ err }, 'the job queue failed'));
  }

  async open(): Promise<void> {
    await this.boss.start();
    for (const { name } of this.jobs) {
      if (await this.boss.getQueue(name)) await this.boss.updateQueue(name, { name, ...RETRIES });
      else await this.boss.createQueue(name, { name, ...RETRIES });
    }
  }

  /** Joins the transaction of `db`: the job exists only if that commits. */
  async enqueue<Data extends object>(db: Db, job: Job<Data>, data: Data): Promise<void> {
    const executeSql = (text: string, values: unknown[]) => db.execute(toDrizzleSql(text, values));
    const id = await unscoped(db, () => this.boss.send(job.name, data, { db: { executeSql } }));
    if (!id) throw new Error(`No domain lists the job ${job.name}`);
  }

  /** One task for each kind of job, which runs whatever is due, and one that frees abandoned jobs. */
  asTasks(): Task[] {
    return [
      ...this.jobs.map((job) => ({
        name: job.name,
        everyMs: POLL.pollingIntervalSeconds * 1000,
        run: async (services: Services) => void (await this.runDue(job, services)),
      })),
      { name: 'free-abandoned-jobs', everyMs: LEASE.renewEveryMs, run: () => this.boss.expire() },
    ];
  }

  async backlog(): Promise<Backlog[]> {
    const { rows } = await this.database.runSql(`
      select queue.name as job,
        count(*) filter (where state = 'created')::int as waiting,
        count(*) filter (where state = 'active')::int as running,
        count(*) filter (where state = 'retry')::int as retrying,
        count(*) filter (where state = 'failed')::int as failed,
        coalesce(extract(epoch from now() - min(start_after)
          filter (where state < 'active' and start_after < now())), 0)::int as "delaySeconds"
      from pgboss.queue left join pgboss.job on job.name = queue.name and state <> 'completed'
      group by queue.name`);
    return (rows as Backlog[]).filter(({ job }) => this.jobs.some(({ name }) => name === job));
  }

  /** Runs every waiting job now, retries and jobs that those add included. For tests. */
  async drain(services: Services): Promise<void> {
    await this.database.runSql(
      `update pgboss.job set start_after = created_on where state = 'retry'`,
    );
    let ran: number;
    do {
      ran = 0;
      for (const job of this.jobs) ran += await this.runDue(job, services);
    } while (ran > 0);
  }

  async close(): Promise<void> {
    await this.boss.stop({ graceful: false, close: false });
  }

  private async runDue({ name, run }: Job<never>, services: Services): Promise<number> {
    const due = await this.boss.fetch<never>(name, { batchSize: POLL.batchSize });
    const renewals = setInterval(() => void this.renewLease(name, due), LEASE.renewEveryMs);
    try {
      for (const { id, data } of due) {
        try {
          await run(data, services);
          await this.boss.complete(name, id);
        } catch (err) {
          this.log.warn({ err, job: name, id }, 'a job failed and will be tried again');
          await this.boss.fail(name, id);
        }
      }
    } finally {
      clearInterval(renewals);
    }
    return due.length;
  }

  private async renewLease(name: string, taken: { id: string }[]): Promise<void> {
    await this.database
      .runSql(
        `update pgboss.job set started_on = now()
        where name = $1 and id = any ($2::uuid[]) and state = 'active'`,
        [name, taken.map(({ id }) => id)],
      )
      .catch((err: unknown) => this.log.warn({ err, job: name }, "couldn't renew a job's lease"));
  }
}
