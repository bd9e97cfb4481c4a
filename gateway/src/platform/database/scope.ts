import { and, eq, getTableColumns, sql } from 'drizzle-orm';
import type { Column, SQL, Table } from 'drizzle-orm';
import { isOneOf } from './columns';
import type { Db } from './database';
import { transactionWith } from './drizzle-pool';

export interface Scope {
  dealerId: string;
  /** Null for all of the dealer's customers. */
  customerIds: readonly string[] | null;
}

export const DEALER_ROLE = 'portal_dealer';

/**
 * Calls `run` in a transaction in which the database itself hides every row outside the scope, so
 * a query needs no dealer or technician condition and can't forget one.
 */
export function inScope<Result>(
  db: Db,
  { dealerId, customerIds }: Scope,
  run: (db: Db) => Promise<Result>,
): Promise<Result> {
  const settings = {
    'portal.dealer_id': dealerId,
    'portal.customer_ids': customerIds ? `{${customerIds.join(',')}}` : '',
    role: DEALER_ROLE,
  };
  return transactionWith(db, settings, run);
}

/**
 * Tells the planner what the scope is, so that it can choose an index by it, and needn't work it out
 * for every row. It only repeats the policy: without it a query is slower, and finds the same rows.
 */
export function scopeHint(table: Table, scope: Scope): SQL | undefined {
  const { dealerId, customerId }: Partial<Record<string, Column>> = getTableColumns(table);
  return and(
    dealerId && eq(dealerId, scope.dealerId),
    customerId && scope.customerIds ? isOneOf(customerId, scope.customerIds) : undefined,
  );
}

/** A subquery for the ids of a table's rows that meet a condition. */
export const idsWhere = (
  table: Table & { id: Column },
  scope: Scope,
  condition: SQL | undefined,
): SQL => sql`(select ${table.id} from ${table} where ${and(scopeHint(table, scope), condition)})`;

/** The view that `scope_view` made of a table. It goes by the table's name, so its columns serve. */
export const scopedView = (table: Table): SQL => sql`scoped.${table}`;

/** Lifts the scope for one step of a transaction that has to see every dealer, or a system table. */
export async function unscoped<Result>(db: Db, run: () => PromiseLike<Result>): Promise<Result> {
  const { rows } = await db.execute<{ role: string }>(sql`select current_setting('role') as role`);
  if (rows[0]?.role !== DEALER_ROLE) return run();

  await db.execute(sql`set local role none`);
  try {
    return await run();
  } finally {
    // This fails only in a transaction that has already failed, whose own error says more.
    await db.execute(sql`select set_config('role', ${DEALER_ROLE}, true)`).catch(() => undefined);
  }
}
