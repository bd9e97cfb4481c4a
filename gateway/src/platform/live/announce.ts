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

/** The same for each customer of these rows, once, in one statement. */
export async function announceForCustomers(
  db: Db,
  topic: Topic,
  rows: readonly { dealerId: string; customerId: string }[],
): Promise<void> {
  if (rows.length === 0) return;
  const changes = new Set(
    rows.map(({ dealerId, customerId }) => JSON.stringify({ topic, dealerId, customerId })),
  );
  await db.execute(
    sql`select pg_notify(${CHANGES_CHANNEL}, change) from unnest(${sql.param([...changes])}::text[]) change`,
  );
}

/** On the same channel. A gateway of format version 1 ignores it, since it names no dealer that exists. */
export const RELEASE_NOTICE = JSON.stringify({ topic: 'released', dealerId: '' });

/** Tells every open tab to look for its versions again. */
export async function announceRelease(db: Db): Promise<void> {
  await db.execute(sql`select pg_notify(${CHANGES_CHANNEL}, ${RELEASE_NOTICE})`);
}
