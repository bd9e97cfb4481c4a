import { SECOND_MS } from '@portal/shared-contracts/rules';
import type { FastifyBaseLogger } from 'fastify';
import pg from 'pg';
import type { Database, RunSql } from './database';
import { drizzleOnPool } from './drizzle-pool';
import { listenOnPostgres } from './listen';
import type { Subscription } from './listen';

/** Well within the 30 s that the portal waits. */
const CONNECT_PATIENCE_MS = 10 * SECOND_MS;

export const runOnPostgres =
  (target: pg.Pool | pg.ClientBase): RunSql =>
  async (text, values) => ({
    rows: [await target.query(text, values)].flat().flatMap(({ rows }): unknown[] => rows),
  });

export function postgresDatabase(connectionString: string, log: FastifyBaseLogger): Database {
  const connection = { connectionString, connectionTimeoutMillis: CONNECT_PATIENCE_MS };
  const pool = new pg.Pool(connection);
  const clients = new Set<pg.PoolClient>();
  const subscriptions: Subscription[] = [];

  // Without the error listeners, a database restart would end the process.
  pool.on('error', (err) => log.warn({ err }, 'lost an idle database connection'));
  pool.on('connect', (client) => clients.add(client.on('error', () => undefined)));
  pool.on('remove', (client) => clients.delete(client));

  function onSilence(): void {
    log.error('the database has fallen silent, so its connections are being replaced');
    for (const client of clients) client.connection.stream.destroy();
  }

  return {
    db: drizzleOnPool(pool),
    runSql: runOnPostgres(pool),
    async inSqlTransaction(run) {
      const client = await pool.connect();
      try {
        await client.query('begin');
        await run(runOnPostgres(client));
        await client.query('commit');
      } finally {
        // Closing the connection also rolls back whatever was not committed.
        client.release(true);
      }
    },
    async withReplicaLock(name, run) {
      const client = await pool.connect();
      try {
        await client.query('select pg_advisory_lock(hashtext($1))', [name]);
        return await run();
      } finally {
        // Closing the connection releases its lock.
        client.release(true);
      }
    },
    async listen(channel, listener) {
      subscriptions.push(await listenOnPostgres(connection, channel, { ...listener, onSilence }));
    },
    isListening: () => subscriptions.every(({ isConnected }) => isConnected()),
    poolUse: () => ({
      busy: pool.totalCount - pool.idleCount,
      idle: pool.idleCount,
      waiting: pool.waitingCount,
    }),
    async close() {
      await Promise.all(subscriptions.map(({ stop }) => stop()));
      await pool.end();
    },
  };
}
