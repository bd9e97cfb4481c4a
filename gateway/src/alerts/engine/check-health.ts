import { SECOND_MS } from '@portal/shared-contracts/rules';
import { and, inArray, isNull, notInArray, sql } from 'drizzle-orm';
import { customers } from '../../customers/tables';
import type { Db } from '../../platform/database/connect';
import type { Work } from '../../platform/http/context';
import type { Task } from '../../platform/jobs/jobs';
import { monitoringGaps } from '../tables';
import { escalateUnread, followAlerts, wakeSnoozed } from './follow';
import { reviewOpenAlerts, watchedCustomers } from './observed';
import { openAlerts } from './open';

const LOCK = sql`hashtext('portal.alerts')`;

/** Keeps the engine from running until this transaction ends. Any number of people can hold it. */
export async function holdEngine(db: Db): Promise<void> {
  await db.execute(sql`select pg_advisory_xact_lock_shared(${LOCK})`);
}

export async function trackMonitoringGaps(work: Pick<Work, 'db' | 'now'>): Promise<void> {
  const { db, now } = work;
  const isOngoing = isNull(monitoringGaps.endedAt);
  await db
    .update(monitoringGaps)
    .set({ endedAt: now })
    .where(and(isOngoing, inArray(monitoringGaps.customerId, watchedCustomers(work))));
  await db.execute(sql`
    insert into monitoring_gaps (dealer_id, customer_id, started_at)
    select dealer_id, id, ${now.toISOString()}::timestamptz from customers
    where ${notInArray(customers.id, watchedCustomers(work))}
      and id not in (select customer_id from monitoring_gaps where ${isOngoing})`);
}

/**
 * Brings alerts into line with what the devices last reported. It remembers nothing between runs,
 * and a run's alerts and mail commit together, so a restart or a second replica repeats nothing.
 */
export const checkHealth: Task = {
  name: 'check-health',
  everyMs: 5 * SECOND_MS,
  run: ({ database, clock, config, jobs }) =>
    database.db.transaction(async (db) => {
      await db.execute(sql`select pg_advisory_xact_lock(${LOCK})`);
      const work = { db, config, jobs, now: clock() };
      await trackMonitoringGaps(work);

      const reviews = await reviewOpenAlerts(work);
      await followAlerts(work, reviews);
      await openAlerts(
        work,
        reviews.map(({ alert }) => alert),
      );
      await wakeSnoozed(work);
      await escalateUnread(work);
    }),
};
