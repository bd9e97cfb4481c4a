import path from 'node:path';
import { seedDemo } from './demo/seed';
import { domains } from './domains';
import { claimMode, migrate } from './platform/database/migrate';
import { JobQueue } from './platform/jobs/jobs';
import type { Services } from './platform/services';

/** Beside both `src` and `dist`. */
export const MIGRATIONS_DIR = path.join(__dirname, '../migrations');

/** Brings the database up to date and opens the job queue. Safe when replicas start together. */
export async function prepareServices(parts: Omit<Services, 'jobs'>): Promise<Services> {
  const { config, database, clock, log } = parts;
  await migrate(database, MIGRATIONS_DIR);
  await claimMode(database, config.demo);

  const jobs = new JobQueue(
    database,
    domains.flatMap((domain) => domain.jobs ?? []),
    log,
  );
  await jobs.open();
  if (config.demo) await seedDemo({ db: database.db, now: clock(), config, jobs });
  return { ...parts, jobs };
}
