import { setTimeout as sleep } from 'node:timers/promises';
import PgBoss from 'pg-boss';
import { createTestDatabase } from '../../testing/databases';
import { createLog } from '../log';
import { JobQueue } from './jobs';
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

describe('the job queue', () => {
  const HOUR_MS = 3_600_000;
  let now, ran, services, queue, release;
  const hanging = new Promise((resolve) => (release = resolve));
  const note = { name: 'note', run: async ({ text }) => void ran.push(text) };
  const call = {
    name: 'call',
    concurrency: 2,
    run: ({ text }, ...rest) => (text === 'hangs' ? hanging : note.run({ text }, ...rest)),
  };
  const failing = {
    name: 'failing',
    retry: { limit: 1, firstDelaySeconds: 60 },
    async run(_, __, attempt) {
      ran.push(attempt);
      throw new Error('refused');
    },
  };
  const add = (job, text, options) => queue.enqueue(database.db, job, { text }, options);

  beforeAll(async () => {
    const log = createLog('silent');
    queue = new JobQueue(database, [note, call, failing], log);
    services = { database, log, clock: () => now };
    await queue.open();
  });
  beforeEach(() => {
    now = new Date('2026-06-15T19:00:00Z');
    ran = [];
  });
  afterAll(() => queue.close());

  it('lets groups take turns', async () => {
    for (const text of ['a1', 'a2', 'a3', 'b1', 'c1', 'c2']) {
      await add(note, text, { group: text[0] });
      // PGlite's clock counts whole milliseconds.
      await sleep(2);
    }
    await queue.drain(services);
    expect(ran).toEqual(['a1', 'b1', 'c1', 'a2', 'c2', 'a3']);
  });

  it("starts a job at its time by the gateway's clock, and once for each key", async () => {
    const startAt = new Date(now.getTime() + HOUR_MS);
    await add(note, 'later', { startAt, singletonKey: 'k' });
    await add(note, 'later again', { startAt, singletonKey: 'k' });
    await add(note, 'sooner', { singletonKey: 'k' });
    await add(note, 'sooner again', { singletonKey: 'k' });
    await queue.drain(services);
    expect(ran).toEqual(['sooner']);
    now = startAt;
    await queue.drain(services);
    expect(ran).toEqual(['sooner', 'later']);
  });

  it("follows a job's own retry policy", async () => {
    await add(failing, '');
    for (let round = 0; round < 3; round++) await queue.drain(services);
    expect(ran).toEqual([
      { number: 1, isLast: false },
      { number: 2, isLast: true },
    ]);
  });

  it('lets a hanging job delay only its own group', async () => {
    const stop = await queue.work(services);
    await add(call, 'hangs', { group: 'a' });
    await sleep(2);
    await add(call, 'behind it', { group: 'a' });
    await add(call, 'other group', { group: 'b' });
    await add(note, 'other job', { group: 'a' });
    while (ran.length < 2) await sleep(10);
    expect(ran.toSorted()).toEqual(['other group', 'other job']);

    release();
    while (ran.length < 3) await sleep(10);
    await stop();
    expect(ran[2]).toBe('behind it');
  });
});
