import { heading, menu, openAs, PASSWORD, signIn, tableRows } from '../support/actions';
import { holdRequests, prerendered, scriptedForm, typeLogin } from '../support/first-load';
import { expect, test } from '../support/test';

const SCRIPTS = '**/*.js';

function recordRequests(page) {
  const urls = [];
  page.on('request', (request) => urls.push(request.url()));
  return urls;
}

/** Where each element of the page is, and how it looks. */
const appearanceOf = (page) =>
  page.locator('header *, main *, aside *').evaluateAll((elements) =>
    elements.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const { color, background, border, boxShadow, font } = getComputedStyle(element);
      const box = [x, y, width, height].map(Math.round);
      return [element.tagName, element.value, box, color, background, border, boxShadow, font].join(
        ' ',
      );
    }),
  );

for (const [name, options, title] of [
  ['wide, light and in English', {}, 'Sign in'],
  [
    'on a phone, dark and in Chinese',
    { viewport: { width: 375, height: 600 }, colorScheme: 'dark', locale: 'zh-CN' },
    '登录',
  ],
]) {
  test.describe(name, () => {
    test.use(options);

    test('the form takes typing at once, and nothing changes when the scripts take over', async ({
      page,
    }) => {
      const release = await holdRequests(page, SCRIPTS);
      await page.goto('/customers', { waitUntil: 'commit' });
      await expect(heading(page)).toHaveText(title);
      await typeLogin(page, 'DemoPortal1');
      await page.keyboard.press('ArrowLeft');
      await page.evaluate(() => {
        scrollTo(0, 40);
        return Promise.all(
          document
            .querySelector('form')
            .getAnimations({ subtree: true })
            .map(({ finished }) => finished.catch(() => undefined)),
        );
      });
      const before = await appearanceOf(page);
      expect(before.length).toBeGreaterThan(40);

      release();
      await scriptedForm(page).waitFor();
      await expect(prerendered(page)).toHaveCount(0);
      expect(await appearanceOf(page)).toEqual(before);
      await page.keyboard.type('#');
      await expect(page.locator('#password')).toHaveValue(PASSWORD);
    });
  });
}

test('Enter before the scripts signs in once, with no password in any address', async ({
  page,
}) => {
  const urls = recordRequests(page);
  const release = await holdRequests(page, SCRIPTS);
  await page.goto('/customers?q=Alder', { waitUntil: 'commit' });
  const notice = page.getByText('Signing in as soon as the page has loaded');
  await page.getByLabel('TPP number').press('Enter');
  await expect(notice).toBeHidden();
  await typeLogin(page);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(notice).toBeVisible();

  release();
  await expect(tableRows(page)).toHaveText([/Alder Creek Dental/]);
  expect(urls.filter((url) => url.endsWith('/auth/'))).toHaveLength(1);
  expect(urls.join()).not.toContain('DemoPortal');
});

test('a click before the scripts is carried out, and keeps the deep link', async ({ page }) => {
  const release = await holdRequests(page, SCRIPTS);
  await page.goto('/alerts', { waitUntil: 'commit' });
  await page.getByRole('link', { name: 'Company sign-in' }).click();
  release();
  await expect(page).toHaveURL(/\/login\/company\?from=.*redirect.*alerts/);
});

test('a password alone is enough where the link names the account', async ({ page }) => {
  const release = await holdRequests(page, SCRIPTS);
  await page.goto('/login?tpp=TP1234567&username=admin', { waitUntil: 'commit' });
  await page.locator('#password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  release();
  await expect(heading(page)).toHaveText('Discover');
});

test('when no script arrives, the form keeps its input and says what to do', async ({ page }) => {
  await page.route(SCRIPTS, (route) => route.abort());
  await page.goto('/');
  await typeLogin(page);
  await page.keyboard.press('Enter');
  const advice = page.getByText("The page hasn't finished loading");
  await expect(advice).toBeHidden();
  await advice.evaluate((element) => element.getAnimations()[0].finish());

  await expect(advice).toBeVisible();
  await expect(page.locator('#password')).toHaveValue(PASSWORD);
  await expect(page).toHaveURL('/');
});

test('when the remote fails to load, Retry goes on with what was typed', async ({ page }) => {
  await page.route('**/remote-auth/*/manifest.json*', (route) => route.abort());
  await page.goto('/login');
  await typeLogin(page);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Retry' })).toBeInViewport();
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(heading(page)).toHaveText('Discover');
});

test("the next screen's files arrive during the typing, and its data with the account", async ({
  page,
}) => {
  await page.goto('/dashboard');
  await scriptedForm(page).waitFor();
  await page.waitForLoadState('networkidle');
  // The copy that My Jobs keeps for offline use is made of these.
  const loaded = await page.evaluate(() => performance.getEntries().map(({ name }) => name));
  expect(loaded.filter((name) => /main\.\w+\.css$|early\.js$/.test(name))).toHaveLength(2);
  const urls = recordRequests(page);
  const release = await holdRequests(page, '**/dealers/me');
  await typeLogin(page);
  await Promise.all([
    page.waitForResponse('**/dealer-management/dashboard'),
    page.keyboard.press('Enter'),
  ]);

  release();
  await expect(heading(page)).toHaveText('Dashboard');
  expect(urls.filter((url) => /\.(js|css)$/.test(url))).toEqual([]);
});

test('a deep link asks for its account and data before the main script is there', async ({
  page,
}) => {
  await signIn(page);
  const release = await holdRequests(page, '**/main.*.js');
  await Promise.all([
    page.waitForResponse('**/dealers/me'),
    page.waitForResponse(/management\/customers\?.*q=Alder/),
    page.goto('/customers?q=Alder', { waitUntil: 'commit' }),
  ]);
  await page.route('**/dealer-management/{customers?*,dealers/me}', (route) => route.abort());
  release();
  await expect(tableRows(page)).toHaveText([/Alder Creek Dental/]);
});

test('each screen takes the reads that its manifest declares', async ({ page, request }) => {
  await signIn(page);
  const registry = await (await request.get('/remotes.json')).json();
  const screens = Object.values(registry).flatMap(({ navigation }) =>
    Object.entries(navigation.reads ?? {}),
  );
  expect(screens.length).toBeGreaterThan(5);
  for (const [path, [read]] of screens) {
    const list = await page.request.get(read.replace('/{id}', ''));
    const id = (await list.json()).ret.results?.[0].id;
    await page.goto(path.replace('{id}', id));
    await expect
      .poll(() => page.evaluate(() => [...globalThis.portalEarlyReads.keys()]), {
        message: path,
        intervals: [50],
      })
      .toEqual([]);
  }
});

test('pointing at a menu entry fetches its remote, and a failure there leaves no trace', async ({
  page,
}) => {
  await openAs(page, '/user/profile');
  const link = (name) => menu(page).getByRole('link', { name });
  await Promise.all([
    page.waitForResponse(/remote-alerts\/.*\/index\..*\.js/),
    link('Device Health Alerts').hover(),
  ]);

  // The dashboard is a lazy page, in numbered files.
  await page.route(/remote-customers\/\w+\/\d+\./, (route) => route.abort());
  await Promise.all([page.waitForEvent('requestfailed'), link('Dashboard').hover()]);
  await expect(page.locator('link[href*="remote-customers"]')).toHaveCount(0);
  await page.unrouteAll();
  await link('Dashboard').click();
  await expect(heading(page)).toHaveText('Dashboard');
});

test('a form that was sent to someone who is signed in goes away', async ({ page, request }) => {
  const withForm = await (await request.get('/login')).text();
  await signIn(page);
  await page.route('/customers', (route) =>
    route.fulfill({ contentType: 'text/html', body: withForm }),
  );
  await page.goto('/customers');
  await expect(heading(page)).toHaveText('Customers');
  await expect(prerendered(page)).toHaveCount(0);
});
