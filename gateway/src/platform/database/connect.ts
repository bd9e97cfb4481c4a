import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import { drizzle } from 'drizzle-orm/pglite';
import type { FastifyBaseLogger } from 'fastify';
import type { StorageConfig } from '../config';
import { lockForThisProcess } from '../process-lock';
import { StartupError } from '../startup-error';
import { CASING } from './columns';
import { postgresDatabase } from './postgres';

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

export interface Database {
  /** Sees every dealer's rows. On PGlite it hangs when used inside a transaction. */
  db: Db;
  runSql: RunSql;
  inSqlTransaction: (work: (runSql: RunSql) => Promise<void>) => Promise<void>;
  /** Runs `work` while no other replica runs work of the same name. */
  inTurn: <Result>(name: string, work: () => Promise<Result>) => Promise<Result>;
  listen: (channel: string, listener: Listener) => Promise<void>;
  /** False while a channel's connection is lost. */
  isListening: () => boolean;
  poolUse: () => Record<'busy' | 'idle' | 'waiting', number>;
  close: () => Promise<void>;
}

export function embeddedDatabase(client: PGlite): Database {
  const runOn =
    (target: Pick<PGlite, 'query' | 'exec'>): RunSql =>
    async (text, values) =>
      values?.length
        ? target.query(text, values)
        : { rows: (await target.exec(text)).flatMap(({ rows }) => rows) };

  return {
    db: drizzle(client, { casing: CASING }),
    runSql: runOn(client),
    inSqlTransaction: (work) => client.transaction((transaction) => work(runOn(transaction))),
    inTurn: (_, work) => work(),
    listen: async (channel, { onMessage }) => void (await client.listen(channel, onMessage)),
    isListening: () => true,
    // It has no pool.
    poolUse: () => ({ busy: 0, idle: 0, waiting: 0 }),
    close: () => client.close(),
  };
}

/** Gives the embedded database's folder. Two processes on one lose rows without a word. */
export function claimEmbedded(dataDir: string): string {
  const conflict = lockForThisProcess(path.join(dataDir, 'database.lock'));
  if (conflict)
    throw new StartupError(`The database in ${dataDir} is in use by process ${conflict.heldBy}.`);
  return path.join(dataDir, 'database');
}

export async function openDatabase(
  { DATABASE_URL, DATA_DIR }: StorageConfig,
  log: FastifyBaseLogger,
): Promise<Database> {
  if (DATABASE_URL) {
    const database = postgresDatabase(DATABASE_URL, log);
    await database.runSql('select 1').catch((error: NodeJS.ErrnoException) => {
      throw new StartupError(
        `Can't reach the database at DATABASE_URL: ${error.message || error.code}`,
      );
    });
    return database;
  }

  return embeddedDatabase(await PGlite.create(claimEmbedded(DATA_DIR)));
}
