import { and, eq, isNull, lte, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { isOneOf } from '../../../../platform';
import type { Context, Db } from '../../../../platform';
import { devices } from '../../../fleet';
import { healthReviews } from '../tables';

// Triggers queue a review when a device, a customer or a dealer changes. The engine queues one for
// whatever depends on time. It looks at nothing else.

/** One batch of the engine's work: a transaction that holds this dealer's lock. */
export interface EngineContext extends Context {
  dealerId: string;
}

/** The reporters in a batch, and the alerts that it wakes or escalates. */
export const BATCH_SIZE = 100;
/** Those behind a reporter that is offline don't count, since they aren't judged. */
const DEVICES_PER_BATCH = 1000;

export interface NextReview {
  device: { id: string; parentId: string | null };
  at: Date;
}

export const isReviewDue = (now: Date): SQL => lte(healthReviews.dueAt, now);

export const isReportedByAny = (reporterIds: readonly string[]): SQL =>
  sql`(${isOneOf(devices.id, reporterIds)} or ${isOneOf(devices.parentId, reporterIds)})`;

/** Whether any of the dealer's customers may have begun or ceased to be watched. */
export async function takeCustomerReviews({ db, now, dealerId }: EngineContext): Promise<boolean> {
  const { rows } = await db.execute(sql`
    with taken as (delete from health_reviews where ${and(
      eq(healthReviews.dealerId, dealerId),
      isNull(healthReviews.reporterId),
      isReviewDue(now),
    )} returning 1)
    select 1 from taken limit 1`);
  return rows.length > 0;
}

/** Removes the next reporters from the queue, with their later reviews, which this one replaces. */
export async function takeReporters({ db, now, dealerId }: EngineContext): Promise<string[]> {
  const { rows } = await db.execute<{ id: string }>(sql`
    with due as (
      select distinct reporter_id as id from (
        select reporter_id from health_reviews
        where dealer_id = ${dealerId} and reporter_id is not null and ${isReviewDue(now)}
        order by due_at limit ${BATCH_SIZE}) oldest
    ), sized as (
      select id, sum(case when (select online from devices where devices.id = due.id)
        then (select count(*) from devices where parent_id = due.id) else 0 end
      ) over (order by id rows between unbounded preceding and 1 preceding) as devices_before
      from due
    ), taken as (
      delete from health_reviews where reporter_id = any (array(
        select id from sized where coalesce(devices_before, 0) < ${DEVICES_PER_BATCH}))
      returning reporter_id
    )
    select distinct reporter_id as id from taken`);
  return rows.map(({ id }) => id);
}

export async function reviewLater(
  { db, dealerId }: EngineContext,
  reviews: readonly NextReview[],
): Promise<void> {
  if (reviews.length === 0) return;
  const rows = reviews.map(({ device, at }) => ({ id: device.parentId ?? device.id, at }));
  await db.execute(sql`
    insert into health_reviews (dealer_id, reporter_id, due_at)
    select ${dealerId}::uuid, id, min(at)
    from json_to_recordset(${JSON.stringify(rows)}::text::json) as later (id uuid, at timestamptz)
    group by id`);
}

export async function reviewDevicesOf(db: Db, customerIds: readonly string[]): Promise<void> {
  if (customerIds.length === 0) return;
  await db.execute(sql`
    insert into health_reviews (dealer_id, reporter_id)
    select dealer_id, id from devices
    where ${isOneOf(devices.customerId, customerIds)} and parent_id is null`);
}

/** How long the review that is most overdue has waited. */
export async function readEngineLag({ db, now }: Pick<Context, 'db' | 'now'>): Promise<number> {
  const { rows } = await db.execute<{ seconds: number | null }>(sql`
    select extract(epoch from ${now.toISOString()}::timestamptz
      - min(case when isfinite(due_at) then due_at else queued_at end))::float8 as seconds
    from health_reviews where ${isReviewDue(now)}`);
  return Math.max(rows[0]?.seconds ?? 0, 0);
}
