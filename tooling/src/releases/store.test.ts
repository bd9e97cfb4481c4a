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
    contract: {
      interface: contract,
      provides: { core: exports },
      gates: ['admin'],
      texts: ['ui.save'],
    },
  });
const remote = (
  version,
  { name = ALERTS, needs = ['Button'], contract = '^1.0.0', entry = 'code.js', ...more } = {},
) =>
  build(name, version, {
    entry,
    contract,
    needs: { core: needs },
    preload: { files: [], shares: [] },
    ...more,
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

describe('the prerendered sign-in form', () => {
  const AUTH = 'remote-auth';
  const signInPage = () => current('sign-in.zh-CN.dark.html');
  const newHost = () =>
    build('host', 'h2', {
      main: ['code.js'],
      layout: [],
      shares: {},
      contract: { interface: '1.0.0', provides: { core: ['Button'] }, gates: [] },
      takesOver: true,
    });
  function withForm(version) {
    const built = remote(version, { name: AUTH });
    const page = {
      html: { 'en-US': `Form ${version}`, 'zh-CN': `表单 ${version}` },
      css: { system: '.system{}', light: '.light{}', dark: '.dark{}' },
    };
    writeFileSync(path.join(built.directory, 'prerendered.json'), JSON.stringify(page));
    return built;
  }

  it('is released and rolled back with its remote, and never staged', async () => {
    await store.sync([newHost(), withForm('a')]);
    await store.release(withForm('b'));
    expect(signInPage()).toContain('.dark{}</style>表单 b');
    await store.rollback(AUTH);
    expect(signInPage()).toContain('表单 a');
    await store.stage(withForm('c'), { percent: 99, tppNumbers: [] });
    expect(signInPage()).toContain('表单 a');
    await store.promote(AUTH, (await store.state())[AUTH].stage.id);
    expect(signInPage()).toContain('表单 c');
  });

  it.each([
    ['host', () => host('h1')],
    [AUTH, () => remote('old', { name: AUTH })],
  ])('is left out while the live %s is from before it', async (name, older) => {
    await store.sync([newHost(), withForm('a')]);
    await store.release(older());
    expect(signInPage()).not.toContain('<dialog');
    expect(signInPage()).toContain(`/remotes/${AUTH}/${live(AUTH)}/code.js`);
    await store.rollback(name);
    expect(signInPage()).toContain('表单 a');
  });
});

describe('a restart', () => {
  it('keeps a release of other source', async () => {
    await store.sync([remote('a')]);
    await store.release(remote('b'));
    await store.sync([remote('a')]);
    expect(live()).toBe('b');
  });

  it('keeps a rollback through any change of the source, until someone releases', async () => {
    await store.sync([remote('a')]);
    await store.release(remote('b'));
    await store.rollback(ALERTS);
    await store.sync([remote('b')]);
    await store.sync([remote('c')]);
    expect(live()).toBe('a');
    await store.release(remote('c'));
    await store.sync([remote('d')]);
    expect(live()).toBe('d');
  });

  it('keeps a rollback that format version 1 made, and goes further back from it', async () => {
    for (const version of ['a', 'b', 'c']) await store.sync([remote(version)]);
    const history = ['b', 'c', 'a'].map((version) => ({ version, at: new Date().toISOString() }));
    const stored = { [ALERTS]: { live: 'b', previous: 'c', synced: 'c', history } };
    writeFileSync(path.join(store.root, 'current/state.json'), JSON.stringify(stored));
    await store.sync([remote('d')]);
    expect(live()).toBe('b');
    await store.rollback(ALERTS);
    expect(live()).toBe('a');
  });
});

describe('a rollback', () => {
  beforeEach(async () => {
    for (const version of ['a', 'b', 'c']) await store.release(remote(version));
  });

  it('goes further back each time, and leaves tabs no fallback on what it left', async () => {
    await store.rollback(ALERTS);
    expect(JSON.parse(current('remotes.json'))[ALERTS]).toMatchObject({
      version: 'b',
      previous: { version: 'a' },
    });
    await store.release(remote('d'));
    const visited = [];
    for (let count = 0; count < 2; count++)
      visited.push((await store.rollback(ALERTS))[ALERTS].live);
    expect(visited).toEqual(['b', 'a']);
    await expect(store.rollback(ALERTS)).rejects.toThrow('no earlier version');
  });

  it('to a named version skips those between, and can undo itself', async () => {
    await store.rollback(ALERTS, 'a');
    await expect(store.rollback(ALERTS)).rejects.toThrow('no earlier version');
    await store.rollback(ALERTS, 'c');
    expect(live()).toBe('c');
  });

  it('to the live version changes nothing', async () => {
    const before = current('state.json');
    await store.rollback(ALERTS, 'c');
    expect(current('state.json')).toBe(before);
  });
});

describe('a stage', () => {
  const TENTH = { percent: 10, tppNumbers: ['TP1234567'] };
  const staged = () => JSON.parse(current('rollouts.json'))[ALERTS].stage;
  beforeEach(async () => {
    await store.sync([host('h1'), remote('a')]);
    await store.stage(remote('b'), TENTH);
  });

  it('stays out of every public file and survives a restart, until it is promoted', async () => {
    await store.sync([remote('b')]);
    expect(staged()).toMatchObject({ ...TENTH, release: { version: 'b' } });
    expect(current('remotes.json') + current('alerts.html')).not.toMatch(/\/b\/|TP1234567/);
    await expect(store.promote(ALERTS, 'another')).rejects.toThrow('has just changed');
    await store.promote(ALERTS, staged().id);
    expect([live(), staged()]).toEqual(['b', undefined]);
  });

  it('ends with a rollback, which no restart undoes, and its files stay for open tabs', async () => {
    await store.rollback(ALERTS);
    await store.sync([remote('b')]);
    expect([live(), staged()]).toEqual(['a', undefined]);
    expect(existsSync(path.join(store.root, 'remotes', ALERTS, 'b'))).toBe(true);
  });

  it('is checked like a release, and needs a live remote to fall back on', async () => {
    await expect(store.stage(remote('c', { needs: ['Chart'] }), TENTH)).rejects.toThrow(
      'needs Chart',
    );
    await expect(store.stage(host('h2'), TENTH)).rejects.toThrow("can't be staged");
    await expect(store.stage(remote('a', { name: 'remote-auth' }), TENTH)).rejects.toThrow(
      'no live version',
    );
    expect(staged().release.version).toBe('b');
  });
});

describe('a manifest', () => {
  const reports = (navigation, more) =>
    remote('r', { name: 'remote-reports', navigation, ...more });
  const at = (path) => ({ paths: [{ path, access: 'admin' }] });
  const entry = {
    path: '/reports',
    order: 1,
    icon: 'FileText',
    label: { 'en-US': 'R', 'zh-CN': 'R' },
  };
  beforeEach(() => store.sync([host('h1'), remote('a')]));

  it('goes into the registry, and a remote without one keeps its paths and menu', async () => {
    await store.release(reports({ ...at('/reports'), menu: [entry] }));
    const registry = JSON.parse(current('remotes.json'));
    expect(registry['remote-reports'].navigation.menu[0].icon[0]).toEqual([
      'path',
      expect.anything(),
    ]);
    expect(registry[ALERTS].navigation).toMatchObject({
      paths: [{ path: '/alerts', access: 'deviceHealth' }],
      menu: [{ label: { 'en-US': 'Device Health Alerts' }, badge: { topic: 'alerts' } }],
    });
    expect(current('reports.html')).toContain('/remotes/remote-reports/r/code.js');
  });

  it.each([
    [at('/alerts'), 'remote-alerts and remote-reports both claim /alerts'],
    [at('/alerts/reports'), 'both claim /alerts/reports'],
    [{ ...at('/reports'), redirects: { '/alerts': '/reports' } }, 'both claim /alerts'],
    [at('/guide'), 'belongs to the gateway'],
    [at('/Reports/'), 'lower case'],
    [{ ...at('/other'), menu: [entry] }, 'links to /reports'],
    [{ ...at('/reports'), menu: [{ ...entry, icon: 'Nothing' }] }, 'no icon "Nothing"'],
    [{ ...at('/reports'), menu: [{ ...entry, label: { 'en-US': 'R' } }] }, 'no label in zh-CN'],
    [undefined, 'has no src/manifest.ts'],
  ])('%j is refused', async (navigation, cause) => {
    await expect(store.release(reports(navigation))).rejects.toThrow(cause);
  });

  it('is refused for a gate or a shared text that the live host lacks', async () => {
    const requires = {
      gates: ['admin', 'billing'],
      texts: ['ui.save', 'ui.print'],
      operations: [],
    };
    await expect(store.release(reports(at('/reports'), { requires }))).rejects.toThrow(
      /needs the gate billing\n.*needs the shared text ui.print\n/,
    );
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
