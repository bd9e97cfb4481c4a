import { sql } from 'drizzle-orm';
import pg from 'pg';
import { drizzleOnPool } from './drizzle-pool';

function poolOfOne(failsOn) {
  const events = [];
  const pool = new pg.Pool();
  pool.connect = async () => ({
    release: () => events.push('released'),
    async query({ text }) {
      events.push(text);
      if (text === failsOn) throw new Error('Connection lost');
      return { rows: [] };
    },
  });
  return {
    events,
    transact: () => drizzleOnPool(pool).transaction((db) => db.execute(sql`select 1`)),
  };
}

it('runs a transaction on one connection, and returns that once', async () => {
  const { events, transact } = poolOfOne();
  await transact();
  expect(events).toEqual(['begin', 'select 1', 'commit', 'released']);
});

it('returns the connection when the transaction cannot begin', async () => {
  const { events, transact } = poolOfOne('begin');
  await expect(transact()).rejects.toThrow();
  expect(events).toEqual(['begin', 'released']);
});
