import { sql } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/node-postgres';
import type pg from 'pg';
import { CASING } from './columns';
import type { Db } from './database';
import { NoConnection } from './outage';

/**
 * Drizzle on a pool, with its `transaction` replaced, which it has no option for. Its own never
 * returns the connection when `begin` fails, so each outage would shrink the pool.
 * Each transaction starts with the statements of `settings`.
 */
export function drizzleOnPool(pool: pg.Pool, settings?: string): Db {
  const sessions = new WeakMap<pg.PoolClient, Db>();
  const db: Db = drizzle(pool, { casing: CASING });

  db.transaction = async (run, config) => {
    const client = await pool.connect().catch((cause: unknown) => {
      throw new NoConnection(cause);
    });
    const session = sessions.get(client) ?? drizzle(client, { casing: CASING });
    sessions.set(client, session);
    const runWithSettings: typeof run = async (transaction) => {
      if (settings) await transaction.execute(sql.raw(settings));
      return run(transaction);
    };
    return session.transaction(runWithSettings, config).finally(() => client.release());
  };
  return db;
}
