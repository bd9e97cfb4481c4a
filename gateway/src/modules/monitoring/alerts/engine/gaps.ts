import { and, eq, inArray, isNull, notInArray, sql } from 'drizzle-orm';
import { customers } from '../../../customers';
import { monitoringGaps } from '../tables';
import { watchedCustomers } from './observed';
import type { Reading } from './observed';

/** Notes who has begun or ceased to be watched, and gives those customers. */
export async function trackMonitoringGaps(context: Reading): Promise<string[]> {
  const { db, now, dealerId } = context;
  const isOngoing = isNull(monitoringGaps.endedAt);
  const ended = await db
    .update(monitoringGaps)
    .set({ endedAt: now })
    .where(and(isOngoing, inArray(monitoringGaps.customerId, watchedCustomers(context))))
    .returning({ id: monitoringGaps.customerId });
  const begun = await db.execute<{ id: string }>(sql`
    insert into monitoring_gaps (dealer_id, customer_id, started_at)
    select dealer_id, id, ${now.toISOString()}::timestamptz from customers
    where ${and(
      dealerId ? eq(customers.dealerId, dealerId) : undefined,
      notInArray(customers.id, watchedCustomers(context)),
    )} and not exists (select from monitoring_gaps where customer_id = customers.id and ${isOngoing})
    returning customer_id as id`);
  return [...ended, ...begun.rows].map(({ id }) => id);
}
