import { sql } from 'drizzle-orm';
import pg from 'pg';
import { PooledDb, transactionWith } from './drizzle-pool';

function poolOfOne(failsOn) {
  const events = [];
  const pool = new pg.Pool();
  pool.connect = async () => ({
    release: () => events.push('released'),
    async query({ text }) {
      events.push(text);
      if (failsOn?.test(text)) throw new Error('Connection lost');
      return { rows: [] };
    },
  });
  return { events, pool };
}

const selectOne = (db) => db.execute(sql`select 1`);

it('runs a transaction on one connection, and returns that once', async () => {
  const { events, pool } = poolOfOne();
  await new PooledDb(pool).transaction(selectOne);
  expect(events).toEqual(['begin', 'select 1', 'commit', 'released']);
});

it('returns the connection when the transaction cannot begin', async () => {
  const { events, pool } = poolOfOne(/begin|rollback/);
  await expect(new PooledDb(pool).transaction(selectOne)).rejects.toThrow();
  expect(events).toEqual(['begin', 'rollback', 'released']);
});

it("sends the pool's settings and the transaction's own together with its beginning, as text", async () => {
  const { events, pool } = poolOfOne();
  await transactionWith(new PooledDb(pool, { jit: 'off' }), { 'portal.name': "O'Neil" }, selectOne);
  expect(events).toEqual([
    "begin; select set_config('jit', 'off', true), set_config('portal.name', 'O''Neil', true)",
    'select 1',
    'commit',
    'released',
  ]);
});

it('runs nothing, and rolls back, when a setting is refused', async () => {
  const { events, pool } = poolOfOne(/set_config/);
  await expect(transactionWith(new PooledDb(pool), { role: 'x' }, selectOne)).rejects.toThrow();
  expect(events.slice(1)).toEqual(['rollback', 'released']);
});
