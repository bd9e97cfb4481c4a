import { transactionWith } from '../database/drizzle-pool';
import type { Context } from '../http/context';
import type { Job, Services, Task } from '../services';
import { noteBacklog, yieldToBacklog } from './backlog';

/** Batches use the processor rather than wait, so more at once would only slow people's requests. */
const CONCURRENCY = 2;

/**
 * Commits that notify take turns, so people's would wait while a batch's is written to disk. A batch
 * that a crash loses is found again, and any job that it queued starts with a flush.
 */
const WITHOUT_FLUSH = { synchronous_commit: 'off' };

interface BatchedWork extends Pick<Task, 'name' | 'everyMs'> {
  /** Given a dealer, it needs to look at that one only. */
  dealersWithWork: (context: Context, dealerId?: string) => Promise<string[]>;
  /** While it has a backlog, what can wait takes few turns. */
  isUrgent?: boolean;
  /** One short transaction. If it is `stuck`, it got nowhere, and the rest waits for the task. */
  runBatch: (context: Context & { dealerId: string }) => Promise<'stuck' | 'rest can wait' | void>;
}

/** Recurring work of any size. A task finds the dealers who have some, and they take turns as jobs. */
export function batchedByDealer({
  name,
  everyMs,
  isUrgent,
  dealersWithWork,
  runBatch,
}: BatchedWork): {
  task: Task;
  job: Job<{ dealerId: string }>;
} {
  async function queueBatches(services: Services, onlyDealerId?: string): Promise<void> {
    const { database, clock, config, jobs } = services;
    const context = { db: database.db, now: clock(), config, jobs };
    const dealerIds = await dealersWithWork(context, onlyDealerId);
    if (isUrgent && onlyDealerId) noteBacklog(onlyDealerId, dealerIds.length > 0);
    await jobs.enqueueAll(
      database.db,
      job,
      dealerIds.map((dealerId) => ({
        data: { dealerId },
        group: dealerId,
        singletonKey: dealerId,
      })),
    );
  }

  const job: Job<{ dealerId: string }> = {
    name,
    concurrency: CONCURRENCY,
    // Few, since the task finds the same work again. They keep a passing fault from counting as a failure.
    retry: { limit: 3, firstDelaySeconds: 2 },
    async run({ dealerId }, services) {
      const { database, clock, config, jobs } = services;
      const outcome = await transactionWith(database.db, WITHOUT_FLUSH, (db) =>
        runBatch({ db, now: clock(), config, jobs, dealerId }),
      );
      if (outcome === 'rest can wait') await yieldToBacklog();
      if (outcome !== 'stuck') await queueBatches(services, dealerId);
    },
  };
  return { job, task: { name, everyMs, run: (services) => queueBatches(services) } };
}
