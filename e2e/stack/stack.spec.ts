import { run } from '@portal/tooling/processes';
import { ReleaseStore } from '@portal/tooling/releases/store';
import { securityHeaders } from '@portal/tooling/serve/headers';
import { startStack } from '@portal/tooling/servers/stack';
import { goToMenu, heading, openAs } from '../support/actions';
import { asNewVersion, buildFixture } from '../support/fixture-remote';
import { expectVersion, markPage } from '../support/release-test';
import { expect, test as base } from '../support/test';

const test = base.extend({
  stack: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, provide) => {
      const stack = await startStack();
      await provide(stack);
      await stack.stop();
    },
    { scope: 'worker', timeout: 300_000 },
  ],
  baseURL: ({ stack }, provide) => provide(stack.url),
});

test.describe.configure({ mode: 'serial' });

test('the smoke suite passes through nginx, on two gateways and PostgreSQL', async ({ stack }) => {
  test.slow();
  const settings = { PORTAL_URL: stack.url, PLAYWRIGHT_OUTPUT_DIR: '../.cache/playwright-smoke' };
  expect(await run('npm', ['run', 'smoke'], { env: settings })).toMatch(/\d+ passed/);
});

test('replicas that started together seeded once', async ({ page }) => {
  await openAs(page, '/customers');
  expect(
    (await (await page.request.get('/cf/v1/dealer-management/customers')).json()).ret.total,
  ).toBe(40);
});

test('nginx sends the headers that npm start does, and leaves the gateway its own', async ({
  request,
}) => {
  const tidy = (value) => value.replaceAll(' ;', ';');
  const headers = (await request.get('/alerts')).headers();
  for (const [name, value] of Object.entries(securityHeaders({})))
    expect(tidy(headers[name.toLowerCase()])).toBe(value);

  const fromGateway = (await request.get('/healthz')).headers()['content-security-policy'];
  expect(fromGateway).toMatch(/^default-src 'none'[^\n]*$/);
  expect((await request.get('/current/state.json')).status()).toBe(404);
});

test('nginx passes on readiness, and never the metrics', async ({ request }) => {
  expect((await (await request.get('/readyz')).json()).ret).toEqual({ status: 'ok' });
  expect(await (await request.get('/metrics')).text()).not.toContain('portal_http');
});

test('only the single sign-on page may post a form to a registered site', async ({
  request,
  stack,
}) => {
  await request.put('/platform/v1/saml_sites', {
    headers: { authorization: `Bearer ${stack.platformToken}` },
    data: {
      name: 'academy',
      entity_id: 'https://academy.example/saml',
      reply_urls: ['https://academy.example/acs'],
    },
  });
  const policyOf = async (path) => (await request.get(path)).headers()['content-security-policy'];
  expect(await policyOf('/login/sso?sp=academy')).toMatch(
    /form-action 'self' [^;]*https:\/\/academy\.example/,
  );
  expect(await policyOf('/login')).not.toContain('academy.example');

  const posted = await request.post('/login/sso', { form: { SAMLRequest: 'unreadable' } });
  expect([posted.status(), posted.headers()['content-type']]).toEqual([
    400,
    'text/html; charset=utf-8',
  ]);
});

test('killing a replica signs nobody out, and the tab still hears of the next release', async ({
  page,
  stack,
}) => {
  const store = new ReleaseStore(stack.releasesDir);
  const fixture = await buildFixture();
  await openAs(page, '/discover');
  await expect(heading(page)).toHaveText('Discover');
  const expectNoReload = await markPage(page);

  // Each in turn, since the tab's websocket is on one of them.
  for (const replica of stack.replicas) {
    await replica.kill();
    const next = asNewVersion(fixture, `${stack.releasesDir}/..`);
    await store.release(next);
    await expectVersion(page, next);

    await goToMenu(page, 'Customers');
    await expect(page.getByText('Alder Creek Dental')).toBeVisible();
    expect((await page.request.get('/cf/v1/dealer-management/dealers/me')).status()).toBe(200);
    await goToMenu(page, 'Discover');
    await expectVersion(page, next);
    await replica.start();
  }
  await expectNoReload();
});
