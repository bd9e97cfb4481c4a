import { SECOND_MS } from '@portal/shared-contracts/rules';
import { and, inArray, isNull, notInArray, sql } from 'drizzle-orm';
import type { Context, Db, Task } from '../../../../platform';
import { customers } from '../../../customers';
import { monitoringGaps } from '../tables';
import { escalateUnread, followAlerts, wakeSnoozed } from './follow';
import { reviewOpenAlerts, watchedCustomers } from './observed';
import { openAlerts } from './open';

const LOCK = sql`hashtext('portal.alerts')`;

/** Keeps the engine from running until this transaction ends. Any number of people can hold it. */
export async function holdEngine(db: Db): Promise<void> {
  await db.execute(sql`select pg_advisory_xact_lock_shared(${LOCK})`);
}

export async function trackMonitoringGaps(context: Pick<Context, 'db' | 'now'>): Promise<void> {
  const { db, now } = context;
  const isOngoing = isNull(monitoringGaps.endedAt);
  await db
    .update(monitoringGaps)
    .set({ endedAt: now })
    .where(and(isOngoing, inArray(monitoringGaps.customerId, watchedCustomers(context))));
  await db.execute(sql`
    insert into monitoring_gaps (dealer_id, customer_id, started_at)
    select dealer_id, id, ${now.toISOString()}::timestamptz from customers
    where ${notInArray(customers.id, watchedCustomers(context))}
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
      const context = { db, config, jobs, now: clock() };
      await trackMonitoringGaps(context);

      const reviews = await reviewOpenAlerts(context);
      await followAlerts(context, reviews);
      await openAlerts(
        context,
        reviews.map(({ alert }) => alert),
      );
      await wakeSnoozed(context);
      await escalateUnread(context);
    }),
};
