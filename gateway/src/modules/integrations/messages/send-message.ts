import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { insertAll } from '../../../platform';
import type { Context } from '../../../platform';
import { queueDeliveries } from './deliver';
import type { Message } from './message';
import { deliveries, deliveryReferences } from './tables';
import { findReach } from './targets';
import type { Recipient, Target } from './targets';

export interface Envelope {
  dealerId: string;
  to: Recipient;
  message: Message;
  /** The ids of what it is about, such as alerts. `findDeliveries` finds it by each of them. */
  references?: readonly string[];
}

/** Queues a message in the caller's transaction: it goes out if, and only if, that commits. */
export async function sendMessage(
  context: Context,
  { dealerId, to, message, references = [] }: Envelope,
): Promise<void> {
  const { db, now } = context;
  const { targets, missing } = await findReach(db, dealerId, to);
  const rowFor = (target: Target) => ({
    ...target,
    id: randomUUID(),
    dealerId,
    message,
    threadKey: message.threadKey,
    createdAt: now,
  });
  const waiting = targets.map((target) => ({ ...rowFor(target), state: 'pending' as const }));
  const impossible = missing.map((target) => ({
    ...rowFor(target),
    state: 'failed' as const,
    failure: { reason: 'not_set_up' as const, detail: '' },
  }));
  const rows = [...waiting, ...impossible];
  await insertAll(db, deliveries, rows);
  await queueDeliveries(context, waiting);

  if (references.length === 0) return;
  await db.execute(sql`insert into ${deliveryReferences} (reference, delivery_id, dealer_id)
    select distinct reference, delivery_id, ${dealerId}::uuid
    from unnest(${`{${references.join(',')}}`}::uuid[]) as reference,
      unnest(${`{${rows.map(({ id }) => id).join(',')}}`}::uuid[]) as delivery_id`);
}
