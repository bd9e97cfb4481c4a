import { goToMenu, heading, openProfilePopup, submitLogin, tableRows } from '../support/actions';
import { expect, test } from '../support/test';

// These need nothing but an address, so they also run against the composed stack.

test('a dealer signs in and works across six remotes, each fetched when it is next', async ({
  page,
}) => {
  const fetched = new Set();
  page.on('request', (request) => fetched.add(/\/remotes\/([\w-]+)\//.exec(request.url())?.[1]));
  const remotesFetched = () => [...fetched].filter(Boolean);

  await page.goto('/');
  await expect(page).toHaveTitle('Sign in · Kestrel Partners');
  await expect.poll(remotesFetched).toEqual(['remote-auth', 'remote-discover']);
  await submitLogin(page, { tpp: 'TP1234567', username: ' Admin ' });

  await page.getByRole('link', { name: 'Bring an offline camera back' }).click();
  await expect(page.getByText('Check that the bridge and the switch have lights.')).toBeVisible();
  expect(remotesFetched()).toEqual(['remote-auth', 'remote-discover']);

  for (const [remote, entry, text] of [
    ['remote-customers', ['Customers'], 'Alder Creek Dental'],
    ['remote-alerts', ['Device Health Alerts'], 'offline'],
    ['remote-licenses', ['License Orders', 'License Pool'], 'Core AI'],
    ['remote-revenue', ['Customer Subscription', 'Subscription Plans'], '$14.99'],
  ]) {
    expect(remotesFetched()).not.toContain(remote);
    await goToMenu(page, ...entry);
    await expect(heading(page)).toHaveText(entry.at(-1));
    await expect(
      page.locator(`[data-remote="${remote}"][data-version]`).getByText(text).first(),
    ).toBeVisible();
  }

  const popup = await openProfilePopup(page);
  await expect(popup).toContainText(/Release v1\.\d+\.\d+/);
  await popup.getByRole('button', { name: 'Sign out' }).click();
  await expect(page).toHaveURL('/login');
});

test('a deep link with a query and a hash survives sign-in and a reload', async ({ page }) => {
  await page.goto('/customers?q=marina#top');
  await submitLogin(page);
  await expect(page).toHaveURL('/customers?q=marina#top');
  await page.reload();
  await expect(tableRows(page)).toHaveText([/Anchor Point Marina/]);
});

test('the sign-in form is in the HTML of whoever needs it, in their language and theme', async ({
  request,
}) => {
  async function formAt(path, headers = {}) {
    const html = await (await request.get(path, { headers })).text();
    const [, theme, title] =
      /:root\{color-scheme:([a-z ]+).*<h1>(.+?)<.*type="password"/s.exec(html) ?? [];
    return title && `${title}, ${theme}`;
  }
  for (const path of ['/', '/login', '/login/?tpp=1', '/customers/1?q=x', '/work-orders', '/Other'])
    expect(await formAt(path), path).toBe('Sign in, light dark');
  for (const path of ['/status', '/login/admin', '/register?jwt=x', '/notfound', '/index.html'])
    expect(await formAt(path), path).toBeUndefined();

  for (const [language, cookie, form] of [
    ['zh-TW,en;q=0.9', '', '登录, light dark'],
    ['en-GB,zh;q=0.9', 'portal_choices=themeChoice=dark', 'Sign in, dark'],
    ['zh', 'a=b; portal_choices=language=en-US&themeChoice=light', 'Sign in, light'],
    ['fr', 'portal_choices=language=zh-CN&themeChoice=../state', '登录, light dark'],
    ['en', 'portal_choices=themeChoice=dark; portal_session=any', undefined],
  ])
    expect(await formAt('/login', { 'accept-language': language, cookie }), cookie).toBe(form);
});

test('files are precompressed and immutable, and a missing one is a 404', async ({ request }) => {
  const page = await request.get('/customers');
  expect(page.headers()['cache-control']).toBe('no-store');
  expect(page.headers()['content-security-policy']).toContain("script-src 'self';");

  const script = /data-main src="([^"]+)"/.exec(await page.text())[1];
  const { 'content-encoding': encoding, 'cache-control': caching } = (
    await request.get(script, { headers: { 'accept-encoding': 'gzip, br' } })
  ).headers();
  expect([encoding, caching]).toEqual(['br', 'public, max-age=31536000, immutable']);
  const reply = await request.get('/openapi.json', { headers: { 'accept-encoding': 'gzip' } });
  expect(reply.headers()['content-encoding']).toBe('gzip');

  for (const missing of [
    '/remotes/remote-alerts/0000/entry.js',
    '/host/0000/main.js',
    '/missing.js',
    '/remotes/remote-alerts/',
  ]) {
    const reply = await request.get(missing);
    expect([missing, reply.status(), reply.headers()['cache-control']]).toEqual([
      missing,
      404,
      'no-store',
    ]);
  }
  expect((await (await request.get('/remotes.json')).json())['remote-alerts']).toMatchObject({
    version: expect.any(String),
    manifest: expect.any(String),
    contract: expect.any(String),
  });
});
