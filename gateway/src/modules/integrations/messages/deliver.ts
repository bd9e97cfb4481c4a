import { DAY_MS, HOUR_MS } from '@portal/shared-contracts/rules';
import { and, desc, eq, gt, sql } from 'drizzle-orm';
import { announce } from '../../../platform';
import type { Context, Db, Job, Services } from '../../../platform';
import { retryTime } from '../delivery-failure';
import type { DeliveryFailure } from '../delivery-failure';
import { inTransaction } from '../in-transaction';
import { attempt } from './attempt';
import { deliveries } from './tables';
import type { DeliveryRow } from './tables';
import { holdBehindEarlier, releaseNext } from './thread';

type Queued = Pick<DeliveryRow, 'id' | 'dealerId' | 'kind' | 'targetId'>;

/** Mail shares one server, so dealers take turns at a few connections. */
const mailMessage: Job<{ id: string }> = { name: 'mail-message', run: deliver };
/** Every other target has a receiver of its own, which holds up only that target. */
const postMessage: Job<{ id: string }> = { name: 'post-message', concurrency: 100, run: deliver };
export const messageJobs = [mailMessage, postMessage];

export async function queueDeliveries(
  { db, jobs }: Pick<Context, 'db' | 'jobs'>,
  queued: readonly Queued[],
  startAt?: Date,
): Promise<void> {
  const mails = queued.filter(({ kind }) => kind === 'mail');
  const posts = queued.filter(({ kind }) => kind !== 'mail');
  await jobs.enqueueAll(
    db,
    mailMessage,
    mails.map(({ id, dealerId }) => ({ data: { id }, group: dealerId, startAt })),
  );
  await jobs.enqueueAll(
    db,
    postMessage,
    posts.map(({ id, targetId }) => ({ data: { id }, group: targetId, startAt })),
  );
}

/** A receiver that asks for a pause means all of its messages. */
async function findPauseEnd(db: Db, delivery: Queued, now: Date): Promise<Date | undefined> {
  const [paused] = await db
    .select({ until: deliveries.nextAttemptAt })
    .from(deliveries)
    .where(
      and(
        eq(deliveries.targetId, delivery.targetId),
        eq(deliveries.kind, delivery.kind),
        sql`${deliveries.state} = 'pending' and ${deliveries.failure} ->> 'reason' = 'rate_limited'`,
        gt(deliveries.nextAttemptAt, now),
      ),
    )
    .orderBy(desc(deliveries.nextAttemptAt))
    .limit(1);
  return paused?.until ?? undefined;
}

/** The delivery, if this is the moment to try it. */
async function takeIfDue(context: Context, id: string): Promise<DeliveryRow | undefined> {
  const { db, now } = context;
  const [delivery] = await db.select().from(deliveries).where(eq(deliveries.id, id));
  // A job may run twice. The second run finds the delivery over, or its retry queued.
  if (delivery?.state !== 'pending' || (delivery.nextAttemptAt ?? now) > now) return undefined;
  if (await holdBehindEarlier(db, delivery)) return undefined;
  const pauseEnd = await findPauseEnd(db, delivery, now);
  if (!pauseEnd) return delivery;
  await queueDeliveries(context, [delivery], pauseEnd);
  return undefined;
}

function nextAttempt(delivery: DeliveryRow, now: Date, failed?: DeliveryFailure): Date | null {
  // A text message that comes hours late wakes someone for old news.
  const patienceMs = delivery.kind === 'sms' ? HOUR_MS : DAY_MS;
  const isOverdue = now.getTime() - delivery.createdAt.getTime() >= patienceMs;
  return failed?.isTemporary && !isOverdue ? retryTime(now, delivery.attempts + 1, failed) : null;
}

async function record(
  context: Context,
  delivery: DeliveryRow,
  failed?: DeliveryFailure,
): Promise<void> {
  const { db, now } = context;
  const nextAttemptAt = nextAttempt(delivery, now, failed);
  const ending = failed ? 'failed' : 'delivered';
  await db
    .update(deliveries)
    .set({
      state: nextAttemptAt ? 'pending' : ending,
      attempts: delivery.attempts + 1,
      failure: failed?.failure ?? null,
      attemptedAt: now,
      nextAttemptAt,
    })
    .where(eq(deliveries.id, delivery.id));
  if (nextAttemptAt) await queueDeliveries(context, [delivery], nextAttemptAt);
  else await queueDeliveries(context, await releaseNext(db, delivery));
  await announce(db, { topic: 'deliveries', dealerId: delivery.dealerId });
}

async function deliver({ id }: { id: string }, services: Services): Promise<void> {
  const delivery = await inTransaction(services, (context) => takeIfDue(context, id));
  if (!delivery) return;
  const failed = await attempt(services, delivery);
  await inTransaction(services, (context) => record(context, delivery, failed));
}
