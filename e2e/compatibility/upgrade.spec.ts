import { rmSync } from 'node:fs';
import path from 'node:path';
import { inspect } from '@portal/tooling/build/inspect';
import { findWebPackage, HOST, ROOT } from '@portal/tooling/project';
import { Caller } from '../faults/installation';
import { menu, openAs, PASSWORD, submitLogin } from '../support/actions';
import { LOGO, pngHeader } from '../support/logo';
import { temporaryDirectory } from '../support/portal';
import { expectVersion } from '../support/release-test';
import { expect, test } from '../support/test';
import { builtCheckoutOf } from './checkout';
import { readLists } from './lists';
import { INVITED_EMAIL, makeOldInstallation, npmRun, readJson, startOn } from './old-installation';
import { exportsOf, operationsIn } from './public-api';
import { RELEASED_COMMITS } from './released-commits';
import { REMOTE_WRITES } from './remote-writes';

const missingFrom = (present, expected) => expected.filter((item) => !present.includes(item));

async function expectAllData(portal, old) {
  const admin = await Caller.signIn(portal);
  const lists = await readLists(admin, old.description);
  for (const [list, { total, rows }] of Object.entries(old.lists)) {
    // Newer demo data may add rows, and newer code may add fields.
    const fields = Object.keys(rows[0] ?? {});
    const comparable = (row) => JSON.stringify(row, fields);
    expect.soft(lists[list].total, list).toBeGreaterThanOrEqual(total);
    expect
      .soft(missingFrom(lists[list].rows.map(comparable), rows.map(comparable)), list)
      .toEqual([]);
  }
  for (const [request, record] of Object.entries(old.records))
    expect(await admin.call(request), request).toMatchObject(record);

  const logo = await fetch(portal.url + old.logoUrl);
  expect(pngHeader(new Uint8Array(await logo.arrayBuffer()))).toBe(pngHeader(LOGO));
}

for (const { name, commit } of RELEASED_COMMITS) {
  test.describe(`what ${name} made`, () => {
    // In order: the data is compared before any test changes it.
    test.describe.configure({ mode: 'serial' });
    let folder, checkout, old, releasesBeforeUpgrade, portal, hostVersion;

    test.beforeAll(async () => {
      test.setTimeout(600_000);
      folder = temporaryDirectory();
      checkout = await builtCheckoutOf(commit);
      old = await makeOldInstallation(checkout, folder);
      releasesBeforeUpgrade = await npmRun(old.dataDir, ['releases']);
      portal = await startOn(old.dataDir);
      hostVersion = (await inspect(findWebPackage(HOST))).version;
    });
    test.afterAll(async () => {
      await portal?.stop();
      rmSync(folder, { recursive: true, force: true });
    });
    // eslint-disable-next-line no-empty-pattern
    test.use({ baseURL: ({}, provide) => provide(portal?.url) });

    test('every operation and every export still exists', async () => {
      const [operations, exported] = [operationsIn(old.description), exportsOf(checkout)];
      expect(operations).toContain('POST /auth/');
      expect(exported).toEqual(
        expect.arrayContaining(['shared-ui/core: Button', 'shared-contracts/host: Host']),
      );

      const today = await readJson(`${portal.url}/openapi.json`);
      expect(missingFrom(operationsIn(today), operations)).toEqual([]);
      expect(missingFrom(exportsOf(ROOT), exported)).toEqual([]);
    });

    test('the data opens whole, with its logo', async () => {
      const filledLists = Object.values(old.lists).filter(({ rows }) => rows.length > 0);
      expect(filledLists.length).toBeGreaterThan(20);
      await expectAllData(portal, old);
    });

    test('the backup restores', async () => {
      const dataDir = path.join(folder, 'restored');
      await npmRun(dataDir, ['restore', old.backupDir]);
      const restored = await startOn(dataDir);
      await expectAllData(restored, old).finally(() => restored.stop());
    });

    test('the session and the device token still work', async () => {
      const admin = new Caller(portal.url, old.sessionHeaders);
      expect(await admin.call('GET /cf/v1/dealer-management/dealers/me')).toMatchObject({
        role: 'dealer_admin',
      });
      const bridge = new Caller(portal.url, { authorization: `Bearer ${old.deviceToken}` });
      expect(await bridge.call('POST /device/v1/heartbeat', { sequence: 1 })).toMatchObject({
        accepted: true,
      });
    });

    test('the mailed link still works', async ({ page }) => {
      const { pathname, search } = new URL(old.invitationUrl);
      await page.goto(pathname + search);
      await expect(page.getByLabel('Email')).toHaveValue(INVITED_EMAIL);
      await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
      await page.getByLabel('Confirm password').fill(PASSWORD);
      await page.getByRole('checkbox').check();
      await page.getByRole('button', { name: 'Set password and sign in' }).click();
      await expect(menu(page)).toBeVisible();
    });

    test('the releases folder is listed', () => {
      expect(Object.keys(old.registry)).toEqual(expect.arrayContaining(Object.keys(REMOTE_WRITES)));
      for (const [remote, { version }] of Object.entries(old.registry))
        expect(releasesBeforeUpgrade).toMatch(new RegExp(`^${remote} +${version} `, 'm'));
    });

    // Today's start has released today's host and remotes, so a rollback brings back the old remote.
    for (const [remote, { path: screen, write }] of Object.entries(REMOTE_WRITES)) {
      test(`${remote} is rolled back to, and works in today's host`, async ({ page }) => {
        const { version } = old.registry[remote];
        await npmRun(old.dataDir, ['rollback', remote, '--to', version]);

        await openAs(page, screen);
        await expectVersion(page, { name: remote, version });
        await expect(page.locator('script[data-main]')).toHaveAttribute(
          'src',
          new RegExp(hostVersion),
        );
        await write(page);
        await expectVersion(page, { name: remote, version });
      });
    }

    test('the old sign-in page signs in, without a prerendered form', async ({ page }) => {
      expect(await (await page.goto('/customers')).text()).not.toContain('type="password"');
      await expectVersion(page, { name: 'remote-auth', ...old.registry['remote-auth'] });
      await submitLogin(page);
      await expect(menu(page)).toBeVisible();
    });

    test('an old remote takes no newer role for an admin', async ({ page }) => {
      await openAs(page, '/user/profile', { username: 'dispatch' });
      await expectVersion(page, { name: 'remote-auth', ...old.registry['remote-auth'] });
      await expect(page.getByText('Only an admin can change').first()).toBeVisible();
      await page.goto('/license/store');
      await expect(page.getByText("You don't have permission")).toBeVisible();
    });
  });
}
