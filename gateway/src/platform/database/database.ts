import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

interface Rows extends PgQueryResultHKT {
  type: Record<'rows', this['row'][]>;
}

/** A connection or a transaction, on either engine. */
export type Db = PgDatabase<Rows>;

/** Runs SQL that Drizzle didn't build. Without values it may hold several statements. */
export type RunSql = (text: string, values?: unknown[]) => Promise<{ rows: unknown[] }>;

export interface Listener {
  onMessage: (payload: string) => void;
  /** The connection was lost and is back; messages may have been missed. */
  onResume: () => void;
}

/**
 * Each kind of work has connections of its own: people's calls, devices' calls, jobs and tasks,
 * health checks and metrics, and migrations.
 */
export const POOL_NAMES = ['web', 'device', 'worker', 'probe', 'setup'] as const;
export type PoolName = (typeof POOL_NAMES)[number];

export interface Database {
  /** Sees every dealer's rows. On PGlite it hangs when used inside a transaction. */
  db: Db;
  runSql: RunSql;
  /** The same database, with `db`, `runSql` and `poolUse` on another pool. */
  through: (pool: PoolName) => Database;
  inSqlTransaction: (run: (runSql: RunSql) => Promise<void>) => Promise<void>;
  /** Calls `run` under a lock of that name, which all replicas share. */
  withReplicaLock: <Result>(name: string, run: () => Promise<Result>) => Promise<Result>;
  listen: (channel: string, listener: Listener) => Promise<void>;
  /** False while a channel's connection is lost. */
  isListening: () => boolean;
  /** Tries whether a notification comes through. */
  hearsNotifications: () => Promise<boolean>;
  poolUse: () => Record<'busy' | 'idle' | 'waiting', number>;
  close: () => Promise<void>;
}
