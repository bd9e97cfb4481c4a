import { features } from './features';
import { claimMode, JobQueue, migrate, MIGRATIONS_DIR } from './platform';
import type { Context, Services } from './platform';

export type Seed = (context: Context) => Promise<void>;

async function prepare(parts: Omit<Services, 'jobs'>, seed?: Seed): Promise<Services> {
  const { config, clock, log } = parts;
  const database = parts.database.through('setup');
  await migrate(database, MIGRATIONS_DIR);
  await claimMode(database, config.demo);
  await database.runSql('select add_search_indexes()');

  const jobs = new JobQueue(
    database.through('worker'),
    features.flatMap((feature) => feature.jobs ?? []),
    log,
  );
  await jobs.open();
  const context = { db: database.db, now: clock(), config, jobs };
  for (const feature of features) await feature.prepare?.(context);
  await seed?.(context);
  return { ...parts, jobs };
}

/** Brings the database up to date and opens the job queue. A lock lets one replica do so at a time. */
export function prepareServices(parts: Omit<Services, 'jobs'>, seed?: Seed): Promise<Services> {
  return parts.database.withReplicaLock('prepare', () => prepare(parts, seed));
}
