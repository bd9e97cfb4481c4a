import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import path from 'node:path';
import { createDeployment } from '@portal/tooling/images/deployment';
import { DOCKERFILE } from '@portal/tooling/images/engine';
import { WEB_PACKAGES } from '@portal/tooling/project';
import { waitUntil } from '@portal/tooling/wait-until';
import { API, Caller, uploadLogo } from '../faults/installation';
import { heading, openAs, submitLogin } from '../support/actions';
import { LOGO, pngHeader } from '../support/logo';
import { expectVersion, markPage } from '../support/release-test';
import { expect, test } from '../support/test';

const MEGABYTE = 1_000_000;
const LONG_MS = 30 * 60_000;
const REMOTE = 'remote-discover';
/** From a range that is kept for documentation. It is only ever a header's value. */
const CLAIMED_ADDRESS = '203.0.113.7';

let deployment, engine, settings, url;

test.describe.configure({ mode: 'serial', timeout: LONG_MS });
// eslint-disable-next-line no-empty-pattern
test.use({ baseURL: ({}, provide) => provide(url), ignoreHTTPSErrors: true });

test.beforeAll(async () => {
  test.setTimeout(LONG_MS);
  deployment = await createDeployment();
  ({ engine } = deployment);
  ({ settings } = deployment.project);
  url = `http://127.0.0.1:${settings.PORT}`;
  console.log(`The images run under ${engine.name}.`);
});
test.afterAll(async () => {
  test.setTimeout(LONG_MS);
  await deployment?.remove();
});

const registry = async () => (await fetch(`${url}/remotes.json`)).json();

async function untilServing() {
  const isServing = async () =>
    (await fetch(`${url}/readyz`, { signal: AbortSignal.timeout(10_000) })).ok &&
    Object.keys(await registry()).length === WEB_PACKAGES.length - 1;
  await waitUntil('the stack', isServing, 300_000, 500);
}

/** The address that the gateway has noted for a sign-in that claims to come from another. */
async function addressOfSignIn(request, origin) {
  const headers = { 'x-forwarded-for': CLAIMED_ADDRESS };
  const data = { tpp: 'TP7654321', username: 'admin', password: 'DemoPortal#1' };
  const { ret } = await (await request.post(`${origin}/auth/`, { headers, data })).json();
  headers.authorization = `Bearer ${ret.token}`;
  const sessions = await (await request.get(`${origin}${API}/sessions`, { headers })).json();
  return sessions.ret.results.find(({ is_current }) => is_current).address;
}

test('every stage builds, and a publisher adds little to the base image', async () => {
  const dockerfile = readFileSync(path.join(deployment.project.directory, DOCKERFILE), 'utf8');
  const megabytes = {};
  for (const [, target] of dockerfile.matchAll(/^FROM \S+ AS (\S+)$/gm))
    megabytes[target] = Math.round((await engine.build(target)) / MEGABYTE);
  console.log('Sizes in MB:', megabytes);
  expect(megabytes.publisher - megabytes.base).toBeLessThan(20);
});

test('the stack starts, without root', async () => {
  await engine.up([], { build: true });
  await untilServing();
  for (const service of ['gateway-1', 'nginx', 'mailpit'])
    expect([service, await engine.exec(service, ['id', '-u'])]).not.toEqual([service, '0\n']);
});

test('the smoke suite passes, from its own container', async () => {
  expect(await engine.run('e2e', [])).toMatch(/\d+ passed/);
});

test('the doctor finds the database, mail and storage in order', async () => {
  // From inside its network, the portal's address is that of nginx.
  const { PUBLIC_URL } = settings;
  settings.PUBLIC_URL = 'http://nginx:8080';
  await engine.up(['gateway-1', 'gateway-2', 'nginx']);
  const examine = () => engine.run('npm', ['run', '--silent', 'admin', '--', 'doctor']);
  await untilServing();
  expect(await examine()).not.toContain('"ok": false');
  settings.PUBLIC_URL = PUBLIC_URL;
});

test("the site agent's image runs the agent", async () => {
  expect(await engine.runStage('site-agent', ['--help'])).toContain('--portal');
});

test('a changed remote reaches an open tab, and a rollback holds through the next up', async ({
  page,
}) => {
  const before = await registry();
  await openAs(page, '/discover');
  await expect(heading(page)).toHaveText('Discover');
  const expectNoReload = await markPage(page);

  const publicFiles = path.join(deployment.project.directory, REMOTE, 'public');
  mkdirSync(publicFiles, { recursive: true });
  writeFileSync(path.join(publicFiles, 'note.txt'), 'A new version');
  await engine.up([REMOTE], { build: true });
  await expect
    .poll(async () => (await registry())[REMOTE].version)
    .not.toBe(before[REMOTE].version);
  const { version } = (await registry())[REMOTE];
  await expectVersion(page, { name: REMOTE, version });
  expect(await registry()).toEqual({ ...before, [REMOTE]: expect.anything() });

  expect(await engine.run('npm', ['run', 'rollback', '--', REMOTE])).toContain('is live again');
  await expectVersion(page, { name: REMOTE, version: before[REMOTE].version });
  expect(await engine.run(REMOTE, [])).toContain(`stays at ${before[REMOTE].version}`);
  await expectNoReload();

  // A stale `npm` image would release the old source.
  expect(await engine.run('npm', ['run', 'release', '--', REMOTE])).toContain(`${version} is live`);
});

test('nginx starts with one gateway, and finds another that comes later', async () => {
  await engine.rm(['nginx', 'gateway-1']);
  await engine.up(['nginx'], { noDeps: true });
  await untilServing();

  await engine.up(['gateway-1']);
  await engine.rm(['gateway-2']);
  await untilServing();
});

test('FRONT_PROXY=localhost trusts a proxy on this machine, and nothing does without it', async ({
  request,
}) => {
  expect(await addressOfSignIn(request, url)).not.toBe(CLAIMED_ADDRESS);
  expect(await engine.logs('gateway-1')).toContain('FRONT_PROXY');

  settings.FRONT_PROXY = 'localhost, 198.51.100.0/24';
  await engine.up(['nginx'], { noDeps: true });
  await untilServing();
  expect(await addressOfSignIn(request, url)).toBe(CLAIMED_ADDRESS);

  settings.FRONT_PROXY = 'https://proxy.example';
  await expect(engine.run('nginx', [])).rejects.toThrow('FRONT_PROXY takes addresses');
  settings.FRONT_PROXY = '';
});

test('a backup brings the data and the files back, after every volume is lost', async () => {
  const admin = await Caller.signIn({ url });
  const customer = { name: '海港 📷', contact_name: 'Sam', email: 'sam@backup.example' };
  const { id } = await admin.call(`POST ${API}/customers`, customer);
  const logoUrl = await uploadLogo(admin);
  const volumes = [`${deployment.backups}:/backups`];
  expect(await engine.run('data', ['backup', '/backups/one'], volumes)).toContain('files: 1.');

  await engine.down();
  expect(await engine.run('data', ['restore', '/backups/one'], volumes)).toContain('files: 1.');
  await engine.up([]);
  await untilServing();

  expect(await admin.call(`GET ${API}/customers/${id}`)).toMatchObject({ name: customer.name });
  const logo = await fetch(url + logoUrl);
  expect(pngHeader(new Uint8Array(await logo.arrayBuffer()))).toBe(pngHeader(LOGO));
});

test('the tls profile serves PUBLIC_URL with a certificate, and passes on the true address', async ({
  page,
  request,
}) => {
  // For localhost Caddy is its own authority, and asks no other.
  const origin = `https://localhost:${settings.HTTPS_PORT}`;
  Object.assign(settings, { COMPOSE_PROFILES: 'tls', PUBLIC_URL: `${origin}/` });
  await engine.up([]);
  await waitUntil('Caddy', async () => (await request.get(`${origin}/readyz`)).ok());

  const ca = await engine.exec('caddy', ['cat', '/data/caddy/pki/authorities/local/root.crt']);
  const verified = await new Promise((resolve, reject) => {
    get(`${origin}/healthz`, { ca }, (reply) => resolve(reply.resume())).on('error', reject);
  });
  expect(verified.headers['strict-transport-security']).toContain('max-age');
  const plain = await request.get(`http://localhost:${settings.HTTP_PORT}/`, { maxRedirects: 0 });
  expect(plain.headers().location).toBe('https://localhost/');

  const direct = await addressOfSignIn(request, url);
  expect(await addressOfSignIn(request, origin)).toBe(direct);

  const socket = page.waitForEvent('websocket').then((live) => live.waitForEvent('framereceived'));
  await page.goto(`${origin}/customers`);
  await submitLogin(page);
  await expect(page.getByText('Alder Creek Dental')).toBeVisible();
  await socket;
});
