import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { drizzle as drizzlePostgres } from 'drizzle-orm/node-postgres';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import { drizzle as drizzleEmbedded } from 'drizzle-orm/pglite';
import type { FastifyBaseLogger } from 'fastify';
import pg from 'pg';
import type { Config } from '../config';
import { lockForThisProcess } from '../process-lock';
import { StartupError } from '../startup-error';
import { listenOnPostgres } from './listen';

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
  close: () => Promise<void>;
}

const casing = 'snake_case';

export function embeddedDatabase(client: PGlite): Database {
  const runOn =
    (target: Pick<PGlite, 'query' | 'exec'>): RunSql =>
    async (text, values) =>
      values?.length
        ? target.query(text, values)
        : { rows: (await target.exec(text)).flatMap(({ rows }) => rows) };

  return {
    db: drizzleEmbedded(client, { casing }),
    runSql: runOn(client),
    inSqlTransaction: (work) => client.transaction((transaction) => work(runOn(transaction))),
    inTurn: (_, work) => work(),
    listen: async (channel, { onMessage }) => void (await client.listen(channel, onMessage)),
    close: () => client.close(),
  };
}

export function postgresDatabase(connectionString: string, log: FastifyBaseLogger): Database {
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 10_000 });
  // Without these, a database restart would end the process. The query in flight still fails.
  pool.on('error', (err) => log.warn({ err }, 'lost an idle database connection'));
  pool.on('connect', (client) => client.on('error', () => undefined));
  const stopListening: (() => Promise<void>)[] = [];

  const runOn =
    (target: pg.Pool | pg.PoolClient): RunSql =>
    async (text, values) => ({
      rows: [await target.query(text, values)].flat().flatMap(({ rows }): unknown[] => rows),
    });

  return {
    db: drizzlePostgres(pool, { casing }),
    runSql: runOn(pool),
    async inSqlTransaction(work) {
      const client = await pool.connect();
      try {
        await client.query('begin');
        await work(runOn(client));
        await client.query('commit');
      } finally {
        // Closing the connection also rolls back whatever was not committed.
        client.release(true);
      }
    },
    async inTurn(name, work) {
      const client = await pool.connect();
      try {
        await client.query('select pg_advisory_lock(hashtext($1))', [name]);
        return await work();
      } finally {
        // Closing the connection releases its lock.
        client.release(true);
      }
    },
    listen: async (channel, listener) =>
      void stopListening.push(await listenOnPostgres(connectionString, channel, listener)),
    async close() {
      await Promise.all(stopListening.map((stop) => stop()));
      await pool.end();
    },
  };
}

export async function openDatabase(
  { DATABASE_URL, DATA_DIR }: Config,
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

  // Two processes on one PGlite directory lose rows without a word.
  const conflict = lockForThisProcess(path.join(DATA_DIR, 'database.lock'));
  if (conflict)
    throw new StartupError(`The database in ${DATA_DIR} is in use by process ${conflict.heldBy}.`);
  return embeddedDatabase(await PGlite.create(path.join(DATA_DIR, 'database')));
}
