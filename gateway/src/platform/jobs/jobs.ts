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

/** Doubling from 2 s, the tries span more than a day. */
const RETRIES = { retryLimit: 16, retryDelay: 2, retryBackoff: true, expireInSeconds: 120 };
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
      if (!(await this.boss.getQueue(name)))
        await this.boss.createQueue(name, { name, ...RETRIES });
    }
  }

  /** Joins the transaction of `db`: the job exists only if that commits. */
  async enqueue<Data extends object>(db: Db, job: Job<Data>, data: Data): Promise<void> {
    const executeSql = (text: string, values: unknown[]) => db.execute(toDrizzleSql(text, values));
    const id = await unscoped(db, () => this.boss.send(job.name, data, { db: { executeSql } }));
    if (!id) throw new Error(`No domain lists the job ${job.name}`);
  }

  /** One task for each kind of job, which runs whatever is due. */
  asTasks(): Task[] {
    return this.jobs.map((job) => ({
      name: job.name,
      everyMs: POLL.pollingIntervalSeconds * 1000,
      run: async (services) => void (await this.runDue(job, services)),
    }));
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
    for (const { id, data } of due) {
      try {
        await run(data, services);
        await this.boss.complete(name, id);
      } catch (err) {
        this.log.warn({ err, job: name, id }, 'a job failed and will be tried again');
        await this.boss.fail(name, id);
      }
    }
    return due.length;
  }
}
