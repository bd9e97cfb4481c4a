import type { Topic } from '@portal/shared-contracts/host';
import { sql } from 'drizzle-orm';
import type { Db } from '../database/database';

export const CHANGES_CHANNEL = 'portal_changes';

export interface Change {
  /** `account` also makes the gateway check again who may stay connected. */
  topic: Topic;
  dealerId: string;
  /** Keeps the news from technicians who aren't assigned to this customer. */
  customerId?: string;
  /** Tells this user alone. */
  userId?: string;
}

/** Tells the open tabs, on every replica, once the transaction of `db` commits. */
export async function announce(
  db: Db,
  { topic, dealerId, customerId, userId }: Change,
): Promise<void> {
  await db.execute(
    sql`select pg_notify(${CHANGES_CHANNEL}, ${JSON.stringify({ topic, dealerId, customerId, userId })})`,
  );
}
