import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import type { FastifyBaseLogger } from 'fastify';
import type { StorageConfig } from '../config';
import { lockForThisProcess } from '../process-lock';
import { StartupError } from '../startup-error';
import { CASING } from './columns';
import type { Database, RunSql } from './database';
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

export async function openDatabase(
  { DATABASE_URL, DATA_DIR, ...settings }: StorageConfig,
  log: FastifyBaseLogger,
): Promise<Database> {
  if (DATABASE_URL) {
    const database = postgresDatabase(DATABASE_URL, settings, log);
    await database
      .through('setup')
      .runSql('select 1')
      .catch((error: NodeJS.ErrnoException) => {
        throw new StartupError(
          `Can't reach the database at DATABASE_URL: ${error.message || error.code}`,
        );
      });
    return database;
  }

  return embeddedDatabase(await PGlite.create(await claimEmbedded(DATA_DIR)));
}
