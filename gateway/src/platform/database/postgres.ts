import type { FastifyBaseLogger } from 'fastify';
import type pg from 'pg';
import { addressForNode } from './address';
import { POOL_NAMES } from './database';
import type { Database, PoolName, RunSql } from './database';
import { PooledDb } from './drizzle-pool';
import { listenOnPostgres } from './listen';
import type { Subscription } from './listen';
import { hearsNotifications } from './notifications';
import { CONNECT_PATIENCE_MS, LimitedPool, poolLimits } from './pools';
import type { PoolSettings } from './pools';

export const runOnPostgres =
  (target: pg.Pool | pg.ClientBase): RunSql =>
  async (text, values) => ({
    rows: [await target.query(text, values)].flat().flatMap(({ rows }): unknown[] => rows),
  });

function byPool<Value>(valueOf: (name: PoolName) => Value): Record<PoolName, Value> {
  return Object.fromEntries(POOL_NAMES.map((name) => [name, valueOf(name)])) as Record<
    PoolName,
    Value
  >;
}

const connectionTo = (address: string): pg.ClientConfig => ({
  connectionString: addressForNode(address),
  connectionTimeoutMillis: CONNECT_PATIENCE_MS,
});

/**
 * Gives the database through its `web` pool. A pool opens no connection until it is used.
 * Locks, migrations and listening need a session of their own, so they go past any pooler.
 */
export function postgresDatabase(
  address: string,
  settings: PoolSettings,
  log: FastifyBaseLogger,
): Database {
  const direct = connectionTo(settings.DATABASE_DIRECT_URL ?? address);
  const isBehindPooler = settings.DATABASE_DIRECT_URL !== undefined;
  const limits = poolLimits(settings);
  const pools = byPool((name) =>
    name === 'setup'
      ? new LimitedPool(name, direct, limits[name], false)
      : new LimitedPool(name, connectionTo(address), limits[name], isBehindPooler),
  );
  const clients = new Set<pg.PoolClient>();
  const subscriptions: Subscription[] = [];

  for (const pool of Object.values(pools)) {
    pool.on('error', (err) => log.warn({ err }, 'lost an idle database connection'));
    pool.on('connect', (client) => clients.add(client));
    pool.on('remove', (client) => clients.delete(client));
  }

  function onSilence(): void {
    log.error('the database has fallen silent, so its connections are being replaced');
    for (const client of clients) client.connection.stream.destroy();
  }

  const shared: Omit<Database, 'db' | 'runSql' | 'poolUse'> = {
    through: (name) => views[name],
    async inSqlTransaction(run) {
      const client = await pools.setup.connect();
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
      const client = await pools.setup.connect();
      try {
        await client.query('select pg_advisory_lock(hashtext($1))', [name]);
        return await run();
      } finally {
        // Closing the connection releases its lock.
        client.release(true);
      }
    },
    async listen(channel, listener) {
      subscriptions.push(await listenOnPostgres(direct, channel, { ...listener, onSilence }));
    },
    isListening: () => subscriptions.every(({ isConnected }) => isConnected()),
    hearsNotifications: () => hearsNotifications(direct, runOnPostgres(pools.probe)),
    async close() {
      await Promise.all(subscriptions.map(({ stop }) => stop()));
      await Promise.all(Object.values(pools).map((pool) => pool.end()));
    },
  };

  const views: Record<PoolName, Database> = byPool((name) => {
    const pool = pools[name];
    return {
      ...shared,
      db: new PooledDb(pool, pool.transactionSettings),
      runSql: runOnPostgres(pool),
      poolUse: () => ({
        busy: pool.totalCount - pool.idleCount,
        idle: pool.idleCount,
        waiting: pool.waitingCount,
      }),
    };
  });
  return views.web;
}
