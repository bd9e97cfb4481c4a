import path from 'node:path';
import { seedDemo } from './demo/seed';
import { domains } from './domains';
import { claimMode, migrate } from './platform/database/migrate';
import { JobQueue } from './platform/jobs/jobs';
import type { Services } from './platform/services';

/** Beside both `src` and `dist`. */
export const MIGRATIONS_DIR = path.join(__dirname, '../migrations');

async function prepare(parts: Omit<Services, 'jobs'>): Promise<Services> {
  const { config, database, clock, log } = parts;
  await migrate(database, MIGRATIONS_DIR);
  await claimMode(database, config.demo);

  const jobs = new JobQueue(
    database,
    domains.flatMap((domain) => domain.jobs ?? []),
    log,
  );
  await jobs.open();
  const work = { db: database.db, now: clock(), config, jobs };
  for (const domain of domains) await domain.prepare?.(work);
  if (config.demo) await seedDemo(work);
  return { ...parts, jobs };
}

/** Brings the database up to date and opens the job queue. Replicas that start together take turns. */
export function prepareServices(parts: Omit<Services, 'jobs'>): Promise<Services> {
  return parts.database.inTurn('prepare', () => prepare(parts));
}
