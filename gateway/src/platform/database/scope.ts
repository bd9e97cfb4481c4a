import { sql } from 'drizzle-orm';
import type { Db } from './connect';

export interface Scope {
  dealerId: string;
  /** Null for all of the dealer's customers. */
  customerIds: readonly string[] | null;
}

export const DEALER_ROLE = 'portal_dealer';

/**
 * Runs `work` in a transaction in which the database itself hides every row outside the scope, so
 * a query needs no dealer or technician condition and can't forget one.
 */
export function inScope<Result>(
  db: Db,
  { dealerId, customerIds }: Scope,
  work: (db: Db) => Promise<Result>,
): Promise<Result> {
  return db.transaction(async (transaction) => {
    await transaction.execute(sql`select
      set_config('portal.dealer_id', ${dealerId}, true),
      set_config('portal.customer_ids', ${customerIds ? `{${customerIds.join(',')}}` : ''}, true),
      set_config('role', ${DEALER_ROLE}, true)`);
    return work(transaction);
  });
}

/** Lifts the scope for one step of a transaction that has to see every dealer, or a system table. */
export async function unscoped<Result>(db: Db, work: () => PromiseLike<Result>): Promise<Result> {
  const { rows } = await db.execute<{ role: string }>(sql`select current_setting('role') as role`);
  if (rows[0]?.role !== DEALER_ROLE) return work();

  await db.execute(sql`set local role none`);
  try {
    return await work();
  } finally {
    // This fails only in a transaction that has already failed, whose own error says more.
    await db.execute(sql`select set_config('role', ${DEALER_ROLE}, true)`).catch(() => undefined);
  }
}
