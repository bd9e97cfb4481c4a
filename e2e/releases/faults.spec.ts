import { rmSync } from 'node:fs';
import path from 'node:path';
import { goToMenu, heading, openAs } from '../support/actions';
import { asVariant, FIXTURE, THROWS_ON_MOUNT } from '../support/fixture-remote';
import { expect, expectVersion, markPage, test } from '../support/release-test';

const UNAVAILABLE = "This part of the portal can't be loaded";

/** Opens A in a tab that then hears of no release, as when its websocket is blocked. */
async function stayOnA(page, releases) {
  const a = await releases.fixture();
  await page.routeWebSocket('/ws', () => undefined);
  const checked = page.waitForResponse('/remotes.json');
  await openAs(page, '/discover');
  await checked;
  await expectVersion(page, a);
  return { a, b: await releases.fixture(asVariant('B')) };
}

test('a tab that stays on A can still open a page of A that it has not visited', async ({
  page,
  releases,
}) => {
  const { a } = await stayOnA(page, releases);
  await page.getByRole('link', { name: 'Open the form' }).click();
  await expect(heading(page)).toHaveText('Form A');
  await expectVersion(page, a);
});

test("with A's files deleted, the tab recovers to B without a reload", async ({
  page,
  releases,
}) => {
  const { a, b } = await stayOnA(page, releases);
  const expectNoReload = await markPage(page);
  rmSync(path.join(releases.store.root, 'remotes', FIXTURE, a.version), { recursive: true });

  await page.getByRole('link', { name: 'Open the form' }).click();
  await expect(heading(page)).toHaveText('Form B');
  await expectVersion(page, b);
  await expectNoReload();
});

test('B throws on mount, so A stays, also in a new tab; a fixed C then mounts', async ({
  page,
  context,
  releases,
}) => {
  const a = await releases.fixture();
  await openAs(page, '/discover');
  await expectVersion(page, a);

  const report = page.waitForRequest((request) => request.url().endsWith('/error_reports'));
  const b = await releases.fixture(THROWS_ON_MOUNT);
  expect((await report).postDataJSON()).toMatchObject({
    tag: 'ErrorBoundary',
    message: 'Broken on purpose',
    remote: FIXTURE,
    remote_version: b.version,
  });
  await expectVersion(page, a);
  await expect(heading(page)).toHaveText('Fixture list');

  const newTab = await context.newPage();
  await newTab.goto('/discover');
  await expectVersion(newTab, a);

  const c = await releases.fixture(asVariant('B'));
  await expectVersion(page, c);
  await expectVersion(newTab, c);
});

test('a remote that throws, with nothing to fall back on, shows the error in its own area', async ({
  page,
  releases,
}) => {
  await releases.fixture(THROWS_ON_MOUNT);
  await releases.fixture(THROWS_ON_MOUNT);
  await openAs(page, '/discover');
  await expect(page.getByRole('main').getByRole('alert')).toContainText(
    'Sorry there was an unexpected error',
  );
  await goToMenu(page, 'Customers');
  await expect(heading(page)).toHaveText('Customers');
});

const FILES = {
  'the manifest': /remote-discover\/.*manifest\.json/,
  'the entry': /remote-discover\/.*entry\./,
  'a lazy chunk': /remote-discover\/.*form-page\..*js/,
  'a shared chunk': /\/host\/.*\/dialog\..*js/,
};
const FAULTS = {
  'answers 503': (route) => route.fulfill({ status: 503, body: 'Down' }),
  hangs: () => undefined,
  'is HTML': (route) =>
    route.fulfill({
      contentType: 'text/html',
      headers: { 'x-content-type-options': 'nosniff' },
      body: '<!doctype html><title>Sign in to the Wi-Fi</title>',
    }),
};

for (const [file, address] of Object.entries(FILES)) {
  for (const [fault, answer] of Object.entries(FAULTS)) {
    test(`when ${file} ${fault}, the panel shows, and Retry works after repair`, async ({
      page,
      releases,
    }) => {
      // Twice, so that the previous version is a fixture too, and fails alike.
      await releases.fixture();
      const live = await releases.fixture();
      let isBroken = true;
      await page.route(address, (route) => (isBroken ? answer(route) : route.continue()));
      await openAs(page, '/discover/form');

      const panel = page.getByRole('main').getByRole('alert');
      await expect(panel).toContainText(UNAVAILABLE);
      const expectNoReload = await markPage(page);
      isBroken = false;
      await panel.getByRole('button', { name: 'Retry' }).dispatchEvent('click');
      await expect(heading(page)).toHaveText('Form A');
      await expectVersion(page, live);
      await expectNoReload();
    });
  }
}

test('while one remote is down, the menu and the others work', async ({ page }) => {
  await page.route(/\/remotes\/remote-discover\//, FAULTS['answers 503']);
  await openAs(page, '/discover');
  await expect(heading(page)).toHaveText(UNAVAILABLE);
  for (const entry of [
    ['Customers'],
    ['Device Health Alerts'],
    ['License Orders', 'License Pool'],
    ['Customer Subscription', 'Subscription Plans'],
  ]) {
    await goToMenu(page, ...entry);
    await expect(heading(page)).toHaveText(entry.at(-1));
  }
});
