import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { EMPTY_DEALER } from '../../demo/accounts';
import { MAIN_DEALER, OTHER_DEALER, TestGateway } from '../../testing';
import { failsClearlyMore } from './results';
import { currentReleaseFile, isInStage } from './stages';

const remote = 'remote-alerts';
const OPERATOR_EMAIL = 'on-call@platform.example';
let gateway, replica, main, colleague, other, outsider, live, staged;

beforeAll(async () => {
  gateway = await TestGateway.start({ OPERATOR_EMAIL });
  replica = await gateway.replica();
  main = await gateway.signIn('admin');
  colleague = await gateway.signIn('tech');
  other = await replica.signIn('admin', OTHER_DEALER.tpp);
  outsider = await gateway.signIn('admin', EMPTY_DEALER.tpp);
});
afterAll(() => gateway.stop());

beforeEach(() => {
  [live, staged] = [randomUUID(), randomUUID()];
  const stage = {
    id: randomUUID(),
    since: gateway.now.toISOString(),
    percent: 0,
    tppNumbers: [MAIN_DEALER.tpp, OTHER_DEALER.tpp],
    release: { version: staged, manifest: '/manifest.json', contract: '^1.0.0' },
  };
  const file = currentReleaseFile(gateway.services.config, 'rollouts.json');
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify({ [remote]: { live, stage } }));
});

const report = (client, event, more = {}) =>
  client.call('POST /api/v1/web/release_reports', {
    body: {
      remote,
      version: staged,
      browser: randomUUID(),
      event,
      error: 'TypeError: <x>',
      ...more,
    },
  });
const versionFor = async (client) =>
  (await client.call('GET /api/v1/organization/organizations')).results[0].staged_releases[remote]
    ?.version;
const results = async () => (await gateway.operator.call('GET /platform/v1/stages')).results[0];

it('gives the staged version to its dealers alone', async () => {
  expect(await Promise.all([main, other, outsider].map(versionFor))).toEqual([
    staged,
    staged,
    undefined,
  ]);
});

it('halts it on every replica when two dealers fail at once, and mails the operator once', async () => {
  await report(outsider, 'mounted', { version: live });
  await report(main, 'mounted');
  await Promise.all([report(main, 'failed'), report(other, 'failed')]);
  expect(await Promise.all([main, other].map(versionFor))).toEqual([undefined, undefined]);

  await report(colleague, 'failed');
  expect(await results()).toMatchObject({
    halted_at: gateway.now.toISOString(),
    staged: { loaded: 2, mounted: 1, failed: 2 },
    live: { loaded: 1, mounted: 1, failed: 0 },
  });
  const mails = await gateway.mailTo(OPERATOR_EMAIL);
  expect(mails).toMatchObject([
    { subject: expect.stringContaining(staged), text: expect.stringContaining('TypeError: <x>') },
  ]);
});

it("isn't halted by one dealer, or by dealers outside the stage", async () => {
  for (const client of [main, main, colleague, outsider]) await report(client, 'failed');
  expect(await results()).toMatchObject({ halted_at: null, staged: { failed: 1 } });
});

it("isn't halted by one browser that signs in for two dealers", async () => {
  const browser = randomUUID();
  for (const client of [main, other]) await report(client, 'failed', { browser });
  expect(await versionFor(main)).toBe(staged);
});

it.each([
  [[2, 20], [0, 100], true],
  [[2, 21], [0, 100], false],
  [[3, 10], [20, 100], false],
  [[6, 10], [20, 100], true],
  [[10, 10], [60, 100], true],
  [[10, 10], [100, 100], false],
])('with %j failing, against %j live, halting is %s', (stagedCounts, liveCounts, expected) => {
  const counts = ([failed, loaded]) => ({ failed, loaded, failingBrowsers: failed });
  expect(failsClearlyMore({ staged: counts(stagedCounts), live: counts(liveCounts) })).toBe(
    expected,
  );
});

it('picks about a tenth of the dealers, who stay in when the share grows', () => {
  const dealers = Array.from({ length: 2000 }, (_, index) => `TP${1_000_000 + index}`);
  const among = (percent) =>
    dealers.filter((tpp) => isInStage({ percent, tppNumbers: [] }, remote, tpp));
  expect(among(10).length).toBeGreaterThan(160);
  expect(among(10).length).toBeLessThan(240);
  expect(among(50)).toEqual(expect.arrayContaining(among(10)));
});
