import { sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import type { Db } from '../../../../platform';

const lockOf = (dealerId: string): SQL => sql`hashtext('portal.alerts'), hashtext(${dealerId})`;

/** Keeps the engine from the dealer's alerts until this transaction ends. Any number can hold it. */
export async function holdEngine(db: Db, dealerId: string): Promise<void> {
  await db.execute(sql`select pg_advisory_xact_lock_shared(${lockOf(dealerId)})`);
}

/** People queue behind the engine while it waits for a lock, so it gives up soon and comes back. */
export async function lockForEngine(db: Db, dealerId: string): Promise<void> {
  await db.execute(sql`set local lock_timeout = '1s'`);
  await db.execute(sql`select pg_advisory_xact_lock(${lockOf(dealerId)})`);
}
