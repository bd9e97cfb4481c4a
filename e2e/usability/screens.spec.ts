import { links } from '@portal/shared-contracts/routes';
import { heading, openAs, openProfilePopup, signIn } from '../support/actions';
import { inspect, watchConsole } from '../support/inspect';
import { DIALOGS, firstOn, SCREENS, settled } from '../support/screens';
import { siteMap } from '../support/site-map';
import { expect, test as base } from '../support/test';

const pathOf = (address) => address.replace(/\?.*/, '');
const PLAIN_LINKS = Object.values(links)
  .filter((link) => link.length === 0)
  .map((link) => link());
const isPublic = (address) => siteMap.ownerOf(pathOf(address))?.access === 'public';

/** Addresses that show another entry's screen. */
const REPEATS = ['home', 'loginAs', 'signupVerify', 'revenue', 'site'];

const test = base.extend({
  // One sign-in for each worker.
  adminSession: [
    async ({ browser }, provide) => {
      const page = await browser.newPage({ baseURL: process.env.PORTAL_URL });
      await signIn(page);
      const session = await page.context().storageState();
      await page.close();
      await provide(session);
    },
    { scope: 'worker' },
  ],
  storageState: ({ adminSession }, provide) => provide(adminSession),
  async page({ page }, provide) {
    const consoleErrors = watchConsole(page);
    await provide(page);
    expect(consoleErrors).toEqual([]);
  },
});

test('the walk reaches every area, and leaves out only repeats', async ({ page }) => {
  const paths = {};
  for (const [name, address] of Object.entries(SCREENS))
    paths[name] = pathOf(await address(firstOn(page)));
  const walked = Object.keys(paths).flatMap((name) => (REPEATS.includes(name) ? [] : paths[name]));

  expect(walked.map((path) => siteMap.ownerOf(path))).toEqual(
    expect.arrayContaining([...siteMap.paths]),
  );
  for (const name of REPEATS)
    expect(walked).toContain(siteMap.redirectFrom(paths[name]) ?? paths[name]);
});

for (const [name, addressOf] of Object.entries(SCREENS)) {
  if (REPEATS.includes(name)) continue;
  test(`${name} is accessible and fits a phone, with each of its tabs`, async ({ page }) => {
    const address = await addressOf(firstOn(page));
    if (isPublic(address)) await page.addInitScript(() => localStorage.clear());
    await page.goto(address);
    await inspect(page, address);
    if (name !== 'notFound') await expect(heading(page).first()).not.toHaveText(/404|Not Found/);

    const tabs = await page
      .locator('[data-remote] nav a')
      .evaluateAll((all) => all.map((link) => link.getAttribute('href')));
    for (const tab of tabs.filter((href) => href !== address && !PLAIN_LINKS.includes(href))) {
      const link = page.locator(`[data-remote] nav a[href="${tab}"]`);
      await link.click();
      await expect(link.locator('xpath=ancestor-or-self::*[@aria-current]')).toBeVisible();
      await inspect(page, tab);
    }
  });
}

for (const [name, [addressOf, ...buttons]] of Object.entries(DIALOGS)) {
  test(`the dialogs of ${name} are accessible, and give the focus back`, async ({ page }) => {
    await page.goto(await addressOf(firstOn(page)));
    for (const label of buttons) {
      const button = page
        .getByRole('button', { name: label, exact: true, disabled: false })
        .first();
      const dialog = page.getByRole('dialog');
      await settled(page);
      await button.press('Enter');
      await expect(dialog.and(page.locator(':focus-within'))).toBeVisible();
      await page.keyboard.press('Escape');
      await expect(button).toBeFocused();

      await button.press('Enter');
      await expect(dialog).toBeVisible();
      await inspect(page, `${name}: ${label}`, '[role=dialog][aria-modal]');
      // It has stayed open through the change of width.
      await dialog.getByRole('button', { name: 'Close' }).first().click();
    }
  });
}

test('a refusal and the profile popup are accessible', async ({ page }) => {
  await openAs(page, links.users(), { username: 'tech' });
  await inspect(page, 'no permission');
  await openProfilePopup(page);
  await inspect(page, 'profile popup');
});
