import type PgBoss from 'pg-boss';
import type { Job, Services } from '../services';
import { extendLease, takeNextJob } from './pg-boss-tables';
import type { TakenJob } from './pg-boss-tables';

const DEFAULT_CONCURRENCY = 4;

/** Runs the jobs of one kind on this replica. Their groups take turns. */
export class JobRunner {
  /** By group. */
  private readonly running = new Map<string, { id: string; done: Promise<void> }>();
  private lastGroup: string | null = null;
  private filling?: Promise<void>;
  private mayHaveWork = false;
  private isStopped = false;

  constructor(
    private readonly job: Job<never>,
    private readonly boss: PgBoss,
    private readonly services: Services,
  ) {}

  /** Starts as many due jobs as there is room for. */
  wake(): void {
    this.mayHaveWork = true;
    this.filling ??= this.fill()
      .catch((err: unknown) => this.warn(err, "couldn't take a job"))
      .finally(() => (this.filling = undefined));
  }

  /** False if no job was due. */
  async runOne(): Promise<boolean> {
    const taken = await this.take();
    if (taken) await this.run(taken);
    return taken !== undefined;
  }

  async renewLeases(): Promise<void> {
    const ids = [...this.running.values()].map(({ id }) => id);
    if (ids.length === 0) return;
    await extendLease(this.services.database.runSql, this.job.name, ids).catch((err: unknown) =>
      this.warn(err, "couldn't renew a job's lease"),
    );
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    await this.filling;
    await Promise.all([...this.running.values()].map(({ done }) => done));
  }

  private async fill(): Promise<void> {
    const concurrency = this.job.concurrency ?? DEFAULT_CONCURRENCY;
    while (this.mayHaveWork && !this.isStopped && this.running.size < concurrency) {
      this.mayHaveWork = false;
      const taken = await this.take();
      if (!taken) continue;
      this.mayHaveWork = true;
      const done = this.run(taken)
        .catch((err: unknown) => this.warn(err, "couldn't record how a job ended"))
        .finally(() => {
          this.running.delete(taken.group);
          this.wake();
        });
      this.running.set(taken.group, { id: taken.id, done });
    }
  }

  private async take(): Promise<TakenJob | undefined> {
    const { database, clock } = this.services;
    const afterGroup = this.lastGroup;
    const taken = await takeNextJob(database.runSql, {
      name: this.job.name,
      afterGroup,
      busyGroups: [...this.running.keys()],
      now: clock(),
    });
    this.lastGroup = taken?.group ?? null;
    // After the last group, the first has its turn again.
    return taken || afterGroup === null ? taken : this.take();
  }

  private async run({ id, data, number, isLast }: TakenJob): Promise<void> {
    const { name } = this.job;
    try {
      await this.job.run(data, this.services, { number, isLast });
      await this.boss.deleteJob(name, id);
    } catch (err) {
      const message = isLast
        ? 'a job failed for the last time'
        : 'a job failed and will be tried again';
      this.services.log.warn({ err, job: name, id }, message);
      await this.boss.fail(name, id);
    }
  }

  private warn(err: unknown, message: string): void {
    this.services.log.warn({ err, job: this.job.name }, message);
  }
}
