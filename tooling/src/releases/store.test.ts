import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { DAY_MS } from '@portal/shared-contracts/rules';
import { makeLive } from './state';
import { ReleaseStore } from './store';

const ALERTS = 'remote-alerts';

let scratch, store;
beforeEach(() => {
  scratch = mkdtempSync(path.join(tmpdir(), 'releases-'));
  store = new ReleaseStore(path.join(scratch, 'releases'));
});
afterEach(() => rmSync(scratch, { recursive: true }));

function build(name, version, manifest) {
  const directory = path.join(scratch, name, version);
  mkdirSync(directory, { recursive: true });
  writeFileSync(path.join(directory, 'code.js'), version);
  writeFileSync(
    path.join(directory, 'manifest.json'),
    JSON.stringify({ name, version, ...manifest }),
  );
  return { name, version, directory };
}
const host = (version, exports = ['Button'], contract = '1.0.0') =>
  build('host', version, {
    main: ['code.js'],
    layout: [],
    shares: {},
    contract: { interface: contract, provides: { core: exports } },
  });
const remote = (
  version,
  { name = ALERTS, needs = ['Button'], contract = '^1.0.0', entry = 'code.js' } = {},
) =>
  build(name, version, {
    entry,
    contract,
    needs: { core: needs },
    preload: { files: [], shares: [] },
  });

const current = (file) => readFileSync(path.join(store.root, 'current', file), 'utf8');
const live = (name = ALERTS) => JSON.parse(current('remotes.json'))[name].version;

it('makeLives the registry and the pages together, and keeps the old version served', async () => {
  await store.sync([host('h1'), remote('a')]);
  await store.release(remote('b'));

  expect(JSON.parse(current('remotes.json'))[ALERTS]).toMatchObject({
    version: 'b',
    manifest: '/remotes/remote-alerts/b/manifest.json',
    contract: '^1.0.0',
    previous: { version: 'a' },
  });
  expect(current('alerts.html')).toContain(
    '<link rel="preload" href="/remotes/remote-alerts/b/code.js"',
  );
  expect(readdirSync(path.join(store.root, 'remotes', ALERTS))).toEqual(['a', 'b']);

  await store.rollback(ALERTS);
  expect(live()).toBe('a');
});

it('explains a rollback that has nowhere to go', async () => {
  await store.release(remote('a'));
  await expect(store.rollback(ALERTS)).rejects.toThrow('no earlier version');
  await expect(store.rollback(ALERTS, '../x')).rejects.toThrow('has no version ../x');
});

describe('the contract', () => {
  beforeEach(() => store.sync([host('h1'), remote('a')]));

  it('refuses a remote that the live host lacks something for', async () => {
    await expect(store.release(remote('b', { needs: ['Button', 'Chart'] }))).rejects.toThrow(
      'remote-alerts b needs Chart from core',
    );
    await expect(store.release(remote('c', { contract: '^1.1.0' }))).rejects.toThrow(
      'host interface ^1.1.0 (the host has 1.0.0)',
    );
    await expect(store.release(remote('d', { entry: 'gone.js' }))).rejects.toThrow(
      'gone.js is missing',
    );
    expect(live()).toBe('a');
  });

  it('refuses a host, released or rolled back to, that would break a live remote', async () => {
    await expect(store.release(host('h2', []))).rejects.toThrow(
      'remote-alerts a needs Button from core',
    );
    await expect(store.release(host('h3', ['Button'], '2.0.0'))).rejects.toThrow(
      'the host has 2.0.0',
    );
    await store.sync([host('h4', ['Button', 'Chart']), remote('b', { needs: ['Chart'] })]);
    await expect(store.rollback('host')).rejects.toThrow('needs Chart');
    expect(current('index.html')).toContain('/host/h4/');
  });
});

describe('a restart', () => {
  it('keeps a release of other source', async () => {
    await store.sync([remote('a')]);
    await store.release(remote('b'));
    await store.sync([remote('a')]);
    expect(live()).toBe('b');
  });

  it('keeps a rollback of the present source, and publishes the next change', async () => {
    await store.sync([remote('a')]);
    await store.release(remote('b'));
    await store.rollback(ALERTS);
    await store.sync([remote('b')]);
    expect(live()).toBe('a');
    await store.sync([remote('c')]);
    await store.sync([remote('b')]);
    expect(live()).toBe('b');
  });
});

it('lets teams that release at once all win', async () => {
  const names = [ALERTS, 'remote-auth', 'remote-revenue'];
  await Promise.all(
    names.map((name) => new ReleaseStore(store.root).release(remote('a', { name }))),
  );
  expect(names.map(live)).toEqual(['a', 'a', 'a']);
});

it.each(['chmod', 'writeFile', 'symlink'])(
  'changes nothing when a release is killed after %s',
  async (step) => {
    await store.sync([host('h1'), remote('a')]);
    const before = ['remotes.json', 'alerts.html', 'state.json'].map(current);
    const script = `
    const fs = require('node:fs/promises');
    const real = fs.${step};
    fs.${step} = (...args) => real(...args).then(() => process.kill(process.pid, 'SIGKILL'));
    const { ReleaseStore } = require(${JSON.stringify(path.join(__dirname, 'store.ts'))});
    new ReleaseStore(${JSON.stringify(store.root)}).release(${JSON.stringify(remote('b'))});`;

    expect(
      spawnSync(process.execPath, ['--require', 'tsx/cjs', '--eval', script], { cwd: __dirname })
        .signal,
    ).toBe('SIGKILL');
    expect(['remotes.json', 'alerts.html', 'state.json'].map(current)).toEqual(before);
    if (step !== 'symlink') return;

    // The next release waits out the dead one's lock, and clears up after it.
    await store.release(remote('c'));
    expect([live(), existsSync(path.join(store.root, 'remotes', ALERTS, 'b'))]).toEqual([
      'c',
      false,
    ]);
  },
);

it('keeps the last ten versions, and any under seven days old', () => {
  const keptAfter = (daysApart) =>
    Array.from({ length: 15 }).reduce(
      (state, _, index) => makeLive(state, `v${index}`, new Date(index * daysApart * DAY_MS)),
      undefined,
    ).history.length;
  expect([keptAfter(30), keptAfter(0.6), keptAfter(0.1)]).toEqual([10, 12, 15]);
});
