import { SECOND_MS } from '@portal/shared-contracts/rules';
import { drizzle } from 'drizzle-orm/node-postgres';
import type { FastifyBaseLogger } from 'fastify';
import pg from 'pg';
import { CASING } from './columns';
import type { Database, Db, RunSql } from './connect';
import { listenOnPostgres } from './listen';
import type { Subscription } from './listen';
import { NoConnection } from './outage';

/** Well within the 30 s that the portal waits. */
const CONNECT_PATIENCE_MS = 10 * SECOND_MS;

export const runOnPostgres =
  (target: pg.Pool | pg.ClientBase): RunSql =>
  async (text, values) => ({
    rows: [await target.query(text, values)].flat().flatMap(({ rows }): unknown[] => rows),
  });

/** Drizzle's own keeps the connection for good when `begin` fails, so each outage would shrink the pool. */
function transactionsOn(pool: pg.Pool): Db['transaction'] {
  const sessions = new WeakMap<pg.PoolClient, Db>();
  return async (work, config) => {
    const client = await pool.connect().catch((cause: unknown) => {
      throw new NoConnection(cause);
    });
    const session = sessions.get(client) ?? drizzle(client, { casing: CASING });
    sessions.set(client, session);
    return session.transaction(work, config).finally(() => client.release());
  };
}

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

  const db: Db = drizzle(pool, { casing: CASING });
  db.transaction = transactionsOn(pool);

  return {
    db,
    runSql: runOnPostgres(pool),
    async inSqlTransaction(work) {
      const client = await pool.connect();
      try {
        await client.query('begin');
        await work(runOnPostgres(client));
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
