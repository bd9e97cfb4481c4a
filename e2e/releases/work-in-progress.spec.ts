import { buildPackage } from '@portal/tooling/build/build-package';
import { findWebPackage } from '@portal/tooling/project';
import { choose, openAs, tableRows } from '../support/actions';
import { asNewVersion } from '../support/fixture-remote';
import { expect, expectVersion, test } from '../support/release-test';

const WAITING = 'An update is ready';

let release;

test.beforeEach(async ({ page, portal, releases }) => {
  const build = await buildPackage(findWebPackage('remote-alerts'));
  release = async () => {
    const next = asNewVersion(build, portal.dataDir);
    await releases.store.release(next);
    return next;
  };
  await openAs(page, '/alerts?view=all');
  await expect(tableRows(page)).toHaveCount(20);
});

test('typing is never cut off, and goes on in the new version', async ({ page }) => {
  const search = page.getByRole('main').getByRole('searchbox');
  await search.click();
  const typing = page.keyboard.type('front door of the ', { delay: 150 });
  const next = await release();
  await typing;
  await expectVersion(page, next);
  await page.keyboard.type('shop');
  await expect(search).toHaveValue('front door of the shop');
});

test('ticked rows stay ticked', async ({ page }) => {
  const box = tableRows(page).first().getByRole('checkbox');
  await box.check();
  const next = await release();
  await expect(page.getByText(WAITING)).toBeVisible();
  await expect(box).toBeChecked();
  await box.uncheck();
  await expectVersion(page, next);
  await expect(box).toBeFocused();
});

test('a half-picked range of days can be finished', async ({ page }) => {
  await choose(page, 'Time', 'Custom range');
  await page.getByPlaceholder('Start date').click();
  const days = page.locator('.ant-picker-cell-in-view:visible');
  await days.nth(2).click();
  const next = await release();
  await expect(page.getByText(WAITING)).toBeVisible();
  await expect(days).toHaveCount(0);
  await page.getByPlaceholder('End date').click();
  await days.nth(5).click();
  await page.getByRole('heading', { level: 1 }).click();
  await expectVersion(page, next);
  await expect(page.getByPlaceholder('End date')).toHaveValue(/-06$/);
});
