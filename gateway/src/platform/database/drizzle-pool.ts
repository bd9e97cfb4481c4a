import { sql } from 'drizzle-orm';
import { NodePgDatabase, NodePgSession, NodePgTransaction } from 'drizzle-orm/node-postgres';
import { PgDialect } from 'drizzle-orm/pg-core';
import type { PgTransactionConfig } from 'drizzle-orm/pg-core';
import pg from 'pg';
import { CASING } from './columns';
import type { Db } from './database';
import { NoConnection } from './outage';

type NoSchema = Record<string, never>;
type Transaction = NodePgTransaction<NoSchema, NoSchema>;

/** PostgreSQL's settings, by name. */
export type Settings = Record<string, string>;

const dialect = new PgDialect({ casing: CASING });

/** Without parameters, so that it can be sent together with other statements. */
function settingStatement(settings: Settings): string {
  const calls = Object.entries(settings).map(
    ([name, value]) => `set_config(${pg.escapeLiteral(name)}, ${pg.escapeLiteral(value)}, true)`,
  );
  return `select ${calls.join(', ')}`;
}

/**
 * Drizzle on a pool, with transactions of our own. Drizzle's never returns the connection when `begin`
 * fails, so each outage would shrink the pool, and it can't send settings in the same trip as `begin`.
 */
export class PooledDb extends NodePgDatabase {
  constructor(
    private readonly pool: pg.Pool,
    /** For every transaction. */
    private readonly settings: Settings = {},
  ) {
    super(dialect, new NodePgSession(pool, dialect, undefined), undefined);
  }

  override transaction<Result>(
    run: (transaction: Transaction) => Promise<Result>,
    config?: PgTransactionConfig,
  ): Promise<Result> {
    return this.transactionWith({}, async (transaction) => {
      if (config) await transaction.setTransaction(config);
      return run(transaction);
    });
  }

  async transactionWith<Result>(
    ownSettings: Settings,
    run: (transaction: Transaction) => Promise<Result>,
  ): Promise<Result> {
    const settings = { ...this.settings, ...ownSettings };
    const begin =
      Object.keys(settings).length > 0 ? `begin; ${settingStatement(settings)}` : 'begin';
    const client = await this.pool.connect().catch((cause: unknown) => {
      throw new NoConnection(cause);
    });
    const session = new NodePgSession<NoSchema, NoSchema>(client, dialect, undefined);
    const transaction: Transaction = new NodePgTransaction(dialect, session, undefined);
    try {
      await transaction.execute(sql.raw(begin));
      const result = await run(transaction);
      await transaction.execute(sql`commit`);
      return result;
    } catch (error) {
      await transaction.execute(sql`rollback`);
      throw error;
    } finally {
      client.release();
    }
  }
}

/** A transaction with settings that end when it does. */
export function transactionWith<Result>(
  db: Db,
  settings: Settings,
  run: (db: Db) => Promise<Result>,
): Promise<Result> {
  if (db instanceof PooledDb) return db.transactionWith(settings, run);
  return db.transaction(async (transaction) => {
    await transaction.execute(sql.raw(settingStatement(settings)));
    return run(transaction);
  });
}
