import { and, eq, lt, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import type { Db } from '../../../platform';
import { deliveries } from './tables';
import type { DeliveryRow } from './tables';

// A thread is one recipient's messages under one key. They go in order, or a resolve could overtake
// a trigger that is being retried, and leave its alert open in PagerDuty for ever.

type Thread = Pick<DeliveryRow, 'targetId' | 'kind' | 'threadKey'>;

const inThread = ({ targetId, kind, threadKey }: Thread): SQL | undefined =>
  and(
    eq(deliveries.targetId, targetId),
    eq(deliveries.kind, kind),
    threadKey === null ? sql`false` : eq(deliveries.threadKey, threadKey),
  );

export async function findThreadStart(db: Db, thread: Thread): Promise<string | undefined> {
  const [first] = await db
    .select({ id: deliveries.id })
    .from(deliveries)
    .where(and(inThread(thread), eq(deliveries.state, 'delivered')))
    .orderBy(deliveries.position)
    .limit(1);
  return first?.id;
}

/** The lock keeps the earlier delivery from ending before it can see that this one is held. */
export async function holdBehindEarlier(db: Db, delivery: DeliveryRow): Promise<boolean> {
  const earlier = await db
    .select({ id: deliveries.id })
    .from(deliveries)
    .where(
      and(
        inThread(delivery),
        eq(deliveries.state, 'pending'),
        lt(deliveries.position, delivery.position),
      ),
    )
    .orderBy(deliveries.position)
    .for('share');
  if (earlier.length === 0) return false;
  await db.update(deliveries).set({ isHeld: true }).where(eq(deliveries.id, delivery.id));
  return true;
}

/** The thread's next held delivery, which now needs a job. */
export async function releaseNext(db: Db, thread: Thread): Promise<DeliveryRow[]> {
  const next = db
    .select({ id: deliveries.id })
    .from(deliveries)
    .where(and(inThread(thread), eq(deliveries.isHeld, true)))
    .orderBy(deliveries.position)
    .limit(1);
  return db.update(deliveries).set({ isHeld: false }).where(eq(deliveries.id, next)).returning();
}
