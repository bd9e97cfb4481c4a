import { setTimeout as sleep } from 'node:timers/promises';
import PgBoss from 'pg-boss';
import { createTestDatabase } from '../../testing/databases';
import { extendLease, makeNewJobsDue, makeRetriesDue, readBacklog } from './pg-boss-tables';

// Each is checked through the public API, so an upgrade that changes the tables fails here.

let database, runSql, boss;

beforeAll(async () => {
  database = (await createTestDatabase()).connect();
  ({ runSql } = database);
  boss = new PgBoss({ db: { executeSql: runSql }, schedule: false, supervise: false });
  await boss.start();
});
afterAll(async () => {
  await boss.stop({ graceful: false, close: false });
  await database.close();
});

it('keeps a job with an extended lease from expiring', async () => {
  await boss.createQueue('lease');
  const send = () => boss.send('lease', {}, { expireInSeconds: 2 });
  const [extended, abandoned] = [await send(), await send()];
  await boss.fetch('lease', { batchSize: 2 });
  await sleep(2100);
  await extendLease(runSql, 'lease', [extended]);
  await boss.expire();
  expect((await boss.getJobById('lease', extended)).state).toBe('active');
  expect((await boss.getJobById('lease', abandoned)).state).not.toBe('active');
});

it('makes new jobs and retries due, and counts them', async () => {
  const backlog = async () => (await readBacklog(runSql)).find(({ job }) => job === 'later');
  await boss.createQueue('later');
  const id = await boss.send('later', {}, { startAfter: 3600, retryLimit: 1, retryDelay: 3600 });
  expect(await backlog()).toMatchObject({ waiting: 1, running: 0 });
  expect(await makeNewJobsDue(runSql)).toBe(true);
  expect(await boss.fetch('later')).toMatchObject([{ id }]);

  await boss.fail('later', id);
  expect(await backlog()).toMatchObject({ waiting: 0, retrying: 1 });
  expect(await boss.fetch('later')).toEqual([]);
  await makeRetriesDue(runSql);
  expect(await boss.fetch('later')).toMatchObject([{ id }]);
});
