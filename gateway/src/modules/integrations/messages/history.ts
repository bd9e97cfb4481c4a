import type { DeliveryKind, DeliveryState, Failure } from '@portal/shared-contracts/integrations';
import { eq, sql } from 'drizzle-orm';
import type { Db } from '../../../platform';
import type { Message } from './message';
import { deliveries, deliveryReferences } from './tables';

export interface Delivery {
  id: string;
  kind: DeliveryKind;
  /** The channel's or the person's name when the message was queued. */
  recipientName: string;
  /** Null for a channel. */
  userId: string | null;
  action: Message['action'];
  state: DeliveryState;
  attempts: number;
  /** Of the last attempt. A `pending` delivery that has one will be tried again. */
  failure: Failure | null;
  /** The last attempt or, before the first, when it was queued. */
  at: Date;
}

/** What was delivered, what failed and what still waits, for one reference, oldest first. */
export function findDeliveries(db: Db, reference: string): Promise<Delivery[]> {
  return db
    .select({
      id: deliveries.id,
      kind: deliveries.kind,
      recipientName: deliveries.recipientName,
      userId: deliveries.userId,
      action: sql<Message['action']>`${deliveries.message} ->> 'action'`,
      state: deliveries.state,
      attempts: deliveries.attempts,
      failure: deliveries.failure,
      at: sql`coalesce(${deliveries.attemptedAt}, ${deliveries.createdAt})`.mapWith(
        deliveries.createdAt,
      ),
    })
    .from(deliveryReferences)
    .innerJoin(deliveries, eq(deliveries.id, deliveryReferences.deliveryId))
    .where(eq(deliveryReferences.reference, reference))
    .orderBy(deliveries.position);
}
