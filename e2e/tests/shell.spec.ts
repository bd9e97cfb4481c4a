import { goToMenu, heading, menu, openAs, openProfilePopup, tableRows } from '../support/actions';
import { expect, test } from '../support/test';

test('an unknown path is a 404 when signed in, and sign-in otherwise', async ({ page }) => {
  await page.goto('/nowhere?a=1');
  await expect(page).toHaveURL('/login?redirect=%2Fnowhere%3Fa%3D1');

  await page.goto('/notfound?a=1');
  await expect(page.getByText('404')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Go to sign-in' })).toHaveAttribute(
    'href',
    '/login?redirect=%2F%3Fa%3D1',
  );

  for (const path of ['/nowhere', '/discover/no/such/page', '/discover/resources/42']) {
    await openAs(page, path);
    await expect(heading(page)).toHaveText('Page Not Found.');
    await expect(menu(page)).toBeVisible();
  }
});

test('the menu is 260 px wide, and the browser advice stays closed', async ({ page }) => {
  await openAs(page, '/license/orders');
  await expect(page).toHaveURL('/license/orders/usage');
  expect((await page.locator('aside').boundingBox()).width).toBe(260);

  await page.getByRole('note').getByRole('button', { name: 'Close' }).click();
  await expect(page.getByRole('note')).toBeHidden();
  await page.reload();
  await expect(heading(page)).toHaveText('License Pool');
  await expect(page.getByText('works best in')).toBeHidden();
});

test('the language switches live in every remote, and the profile keeps it', async ({
  page,
  context,
}) => {
  // A user of its own, since the choice is stored.
  const user = { username: 'mei' };
  await openAs(page, '/alerts', user);
  await expect(heading(page)).toHaveText('Device Health Alerts');
  await page.evaluate(() => (window.neverReloaded = true));

  const saved = page.waitForResponse((response) => response.request().method() === 'PUT');
  await (await openProfilePopup(page)).getByRole('button', { name: '简体中文' }).click();
  await page.keyboard.press('Escape');
  await expect(heading(page)).toHaveText('设备健康告警');
  await expect(tableRows(page).first()).toContainText(/\d+月\d+日/);
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');
  await goToMenu(page, '发现');
  await expect(page.getByText('让离线摄像机恢复在线')).toBeVisible();
  expect(await page.evaluate(() => window.neverReloaded)).toBe(true);

  await saved;
  await context.clearCookies();
  await openAs(page, '/customers', user);
  await expect(page).toHaveTitle('客户 · Kestrel 合作伙伴');
});

test('the dark theme reaches the remotes', async ({ page }) => {
  await openAs(page, '/customers');
  await (await openProfilePopup(page)).getByRole('button', { name: 'Dark' }).click();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(14, 21, 27)');
  await expect(page.locator('.ant-input-affix-wrapper')).toHaveCSS(
    'background-color',
    'rgb(22, 32, 42)',
  );
});

test('a new page starts at its top, and Back returns to where the user was', async ({ page }) => {
  await openAs(page, '/customers');
  await expect(tableRows(page)).toHaveCount(20);
  await page.evaluate(() => scrollTo(0, 500));
  await goToMenu(page, 'Device Health Alerts');
  await expect(heading(page)).toHaveText('Device Health Alerts');
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await page.goBack();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(500);
});

test.describe('on a phone, in Chinese', () => {
  test.use({ viewport: { width: 375, height: 740 }, locale: 'zh-TW' });

  test('the menu is a drawer, and a list fits', async ({ page }) => {
    await openAs(page, '/discover');
    await expect(heading(page)).toHaveText('发现');
    await expect(menu(page)).toBeHidden();

    await page.getByRole('button', { name: '打开菜单' }).click();
    await goToMenu(page, '设备健康告警');
    await expect(menu(page)).toBeHidden();
    await expect(
      page.getByRole('list', { name: '设备健康告警' }).getByRole('listitem'),
    ).toHaveCount(20);
    await expect(page.getByRole('button', { name: '下一页' })).toBeAttached();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  });
});
