import { readFile } from 'node:fs/promises';
import { choose, openAs, tableRows } from '../support/actions';
import { expect, test } from '../support/test';

test('a filter makes one request and one history entry, keeps the focus, and Back undoes it', async ({
  page,
}) => {
  await openAs(page, '/discover');
  const guide = page.getByRole('link', { name: 'Survey a site before you quote' });
  await expect(guide).toBeVisible();
  const entries = await page.evaluate(() => history.length);
  const requests = [];
  page.on(
    'request',
    (request) =>
      request.url().includes('/resources?') &&
      requests.push(new URL(request.url()).searchParams.get('kind')),
  );

  await choose(page, 'Kind', 'Sales');
  await expect(guide).toBeHidden();
  await expect(page).toHaveURL('/discover?kind=sales');
  await expect(page.getByRole('combobox', { name: 'Kind' })).toBeFocused();
  expect(requests).toEqual(['sales']);
  expect(await page.evaluate(() => history.length)).toBe(entries + 1);

  await page.goBack();
  await expect(guide).toBeVisible();
});

test('alerts filter by customer, site and days, and a link restores all three', async ({
  page,
}) => {
  await openAs(page, '/alerts');
  await choose(page, 'Customer', 'Blue Heron Apartments');
  await choose(page, 'Site', 'Warehouse');
  await choose(page, 'Time', 'Custom range');
  const request = page.waitForRequest(/alerts\?.*range/);
  for (const [field, day] of [
    ['Start date', '2020-01-01'],
    ['End date', '2099-01-01'],
  ]) {
    await page.getByPlaceholder(field).click();
    await page.getByPlaceholder(field).fill(day);
    await page.keyboard.press('Enter');
  }
  expect(new URL((await request).url()).searchParams.getAll('range[]')).toEqual([
    '2020-01-01',
    '2099-01-01',
  ]);

  await page.reload();
  await expect(tableRows(page).first()).toContainText('Warehouse');
  await expect(tableRows(page).filter({ hasNotText: 'Blue Heron Apartments' })).toHaveCount(0);
  await expect(
    page.locator('.ant-select').filter({ hasText: 'Blue Heron Apartments' }),
  ).toBeVisible();
  await expect(page.getByPlaceholder('End date')).toHaveValue('2099-01-01');
});

test('the export has all filtered rows, not just the page', async ({ page }) => {
  await openAs(page, '/customers?stage=complete');
  await expect(tableRows(page)).toHaveCount(20);
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export CSV' }).click();

  const csv = await readFile(await (await download).path(), 'utf8');
  expect(csv).toMatch(/^\uFEFFCustomer,/);
  expect(csv).toContain('华美食品批发');
  expect(csv).not.toContain('Invite Pending');
});
