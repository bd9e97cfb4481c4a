import { buildPackage } from '@portal/tooling/build/build-package';
import { findWebPackage } from '@portal/tooling/project';
import { goToMenu, heading, openAs } from '../support/actions';
import { asNewVersion, FIXTURE } from '../support/fixture-remote';
import { expect, expectVersion, test } from '../support/release-test';

test('the service worker holds back no release, no rollback and no version dialog', async ({
  page,
  portal,
  releases,
}) => {
  const mainScript = () => page.locator('script[data-main]').getAttribute('src');
  const dialog = page.getByRole('dialog', { name: 'Version updated' });
  const isKept = () => expect(page.getByText('These work without a signal too.')).toBeVisible();
  async function reloadThroughDialog() {
    await dialog.getByRole('button', { name: 'Confirm' }).click();
    await expect(dialog).toBeHidden();
    await isKept();
  }

  const a = await releases.fixture();
  await openAs(page, '/my-jobs');
  await isKept();
  await page.reload();
  await isKept();
  expect(await page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
  const first = await mainScript();

  await goToMenu(page, 'Discover');
  await expectVersion(page, a);
  await expectVersion(page, await releases.fixture());
  await releases.npm('rollback', FIXTURE);
  await expectVersion(page, a);

  await goToMenu(page, 'My Jobs');
  await releases.store.release(
    asNewVersion(await buildPackage(findWebPackage('host')), portal.dataDir),
  );
  await reloadThroughDialog();
  expect(await mainScript()).not.toBe(first);

  await releases.npm('rollback', 'host');
  await reloadThroughDialog();
  await page.context().setOffline(true);
  await page.reload();
  await expect(heading(page)).toHaveText('My Jobs');
  expect(await mainScript()).toBe(first);
});
