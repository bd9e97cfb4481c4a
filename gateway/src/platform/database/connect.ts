import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import type { FastifyBaseLogger } from 'fastify';
import type { StorageConfig } from '../config';
import { lockForThisProcess } from '../process-lock';
import { StartupError } from '../startup-error';
import { CASING } from './columns';
import type { Database, PoolName, RunSql } from './database';
import { postgresDatabase } from './postgres';

export function embeddedDatabase(client: PGlite): Database {
  const runOn =
    (target: Pick<PGlite, 'query' | 'exec'>): RunSql =>
    async (text, values) =>
      values?.length
        ? target.query(text, values)
        : { rows: (await target.exec(text)).flatMap(({ rows }) => rows) };

  const database: Database = {
    db: drizzle(client, { casing: CASING }),
    runSql: runOn(client),
    inSqlTransaction: (run) => client.transaction((transaction) => run(runOn(transaction))),
    withReplicaLock: (_, run) => run(),
    listen: async (channel, { onMessage }) => void (await client.listen(channel, onMessage)),
    isListening: () => true,
    hearsNotifications: () => Promise.resolve(true),
    // It has one connection, and no pool.
    through: () => database,
    poolUse: () => ({ busy: 0, idle: 0, waiting: 0 }),
    close: () => client.close(),
  };
  return database;
}

/** Gives the embedded database's folder. Two processes on one lose rows without a word. */
export async function claimEmbedded(dataDir: string): Promise<string> {
  const conflict = await lockForThisProcess(path.join(dataDir, 'database.lock'));
  if (conflict)
    throw new StartupError(`The database in ${dataDir} is in use by process ${conflict.heldBy}.`);
  return path.join(dataDir, 'database');
}

const CERTIFICATE_ADVICE =
  "\nName the authority that signed the server's certificate, with sslrootcert=<file> in the address. See docs/operator/database.md.";

async function reach(database: Database, pool: PoolName, setting: string): Promise<void> {
  try {
    await database.through(pool).runSql('select 1');
  } catch (error) {
    const { message, code = '' } = error as NodeJS.ErrnoException;
    const advice = /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/.test(code) ? CERTIFICATE_ADVICE : '';
    throw new StartupError(`Can't reach the database at ${setting}: ${message || code}${advice}`);
  }
}

export async function openDatabase(
  { DATABASE_URL, DATA_DIR, ...settings }: StorageConfig,
  log: FastifyBaseLogger,
): Promise<Database> {
  if (!DATABASE_URL) return embeddedDatabase(await PGlite.create(await claimEmbedded(DATA_DIR)));

  const database = postgresDatabase(DATABASE_URL, settings, log);
  const { DATABASE_DIRECT_URL } = settings;
  await reach(database, 'probe', 'DATABASE_URL');
  if (DATABASE_DIRECT_URL) await reach(database, 'setup', 'DATABASE_DIRECT_URL');
  if (await database.hearsNotifications()) return database;
  throw new StartupError(
    DATABASE_DIRECT_URL
      ? 'No notification reaches DATABASE_DIRECT_URL. It must lead to the same database as DATABASE_URL, past any pooler.'
      : "No notification reaches DATABASE_URL, as happens behind a pooler in transaction mode, such as PgBouncer. Set DATABASE_DIRECT_URL to the database's own address.",
  );
}
