import { sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import type { FastifyBaseLogger } from 'fastify';
import PgBoss from 'pg-boss';
import type { Database, Db } from '../database/database';
import { unscoped } from '../database/scope';
import type { Backlog, Job, Jobs, Services, Task } from '../services';
import { extendLease, makeRetriesDue, readBacklog } from './pg-boss-tables';

/** A replica renews its lease on the jobs that it has taken. When it dies, they are soon free again. */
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

export class JobQueue implements Jobs {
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

  async enqueue<Data extends object>(db: Db, job: Job<Data>, data: Data): Promise<void> {
    const executeSql = (text: string, values: unknown[]) => db.execute(toDrizzleSql(text, values));
    const id = await unscoped(db, () => this.boss.send(job.name, data, { db: { executeSql } }));
    if (!id) throw new Error(`No feature lists the job ${job.name}`);
  }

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
    const backlog = await readBacklog(this.database.runSql);
    return backlog.filter(({ job }) => this.jobs.some(({ name }) => name === job));
  }

  async drain(services: Services): Promise<void> {
    await makeRetriesDue(this.database.runSql);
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
    const ids = taken.map(({ id }) => id);
    await extendLease(this.database.runSql, name, ids).catch((err: unknown) =>
      this.log.warn({ err, job: name }, "couldn't renew a job's lease"),
    );
  }
}
