import type { Page } from 'playwright/test';
import { heading, openAs, tableRows } from '../support/actions';
import { API } from '../support/devices';
import { expect, test } from '../support/test';

const dialog = (page: Page) => page.getByRole('dialog', { name: 'Search' });

async function search(page: Page, text: string, best: string) {
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type(text);
  await expect(dialog(page).getByRole('combobox')).toHaveValue(text);
  await expect(dialog(page).getByRole('option', { selected: true })).toContainText(best);
}

test('a search takes words in any order, an early Enter, and leads on to the rest', async ({
  page,
}) => {
  await openAs(page, '/dashboard');
  await expect(heading(page)).toHaveText('Dashboard');
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('MARINA ánchor');
  await page.keyboard.press('Enter');
  await expect(heading(page)).toContainText('Anchor Point Marina');

  await search(page, 'lobby', 'Lobby');
  const devices = dialog(page).getByRole('group', { name: 'Devices' });
  await devices.getByRole('option', { name: 'More results' }).click();
  await expect(page).toHaveURL('/customers/devices?q=lobby');
  await expect(tableRows(page).nth(5)).toContainText('Lobby');
});

test('one search leads everywhere, by keyboard or on a phone, and loses no typing', async ({
  page,
}) => {
  const firstOf = async (list: string) =>
    (await (await page.request.get(`${API}/${list}`)).json()).ret.results[0];
  await openAs(page, '/dashboard');
  await expect(heading(page)).toHaveText('Dashboard');

  const camera = await firstOf('devices?kind=camera');
  await search(page, camera.mac.toLowerCase().replaceAll(':', '-'), camera.serial);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`/customers/devices/cameras/${camera.id}`);
  await expect(heading(page)).toContainText(camera.name);

  const site = await firstOf(`sites?id=${camera.site.id}`);
  await search(page, site.address, site.name);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`/customers/sites/${site.id}`);
  await expect(heading(page)).toHaveText(site.name);

  // The second of these arrives at the page that is already open.
  for (const sort of ['code', '-code']) {
    const { code } = await firstOf(`promotion_codes?sort=${sort}`);
    await search(page, code, code);
    await page.keyboard.press('Enter');
    await expect(tableRows(page)).toHaveText([new RegExp(code)]);
    await expect(page.getByRole('searchbox')).toHaveValue(code);
  }

  await search(page, 'new cust', 'New customer');
  await page.keyboard.press('Enter');
  const accountName = page.getByLabel('Account name');
  await accountName.fill('Half typed');
  await search(page, 'dashb', 'Dashboard');
  await page.keyboard.press('Escape');
  await expect(accountName).toBeFocused();
  await search(page, 'dashb', 'Dashboard');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Stay' }).click();
  await expect(accountName).toHaveValue('Half typed');

  const order = await firstOf('orders');
  await page.setViewportSize({ width: 375, height: 700 });
  await page.getByRole('button', { name: 'Open the menu' }).click();
  await page.getByRole('button', { name: 'Search' }).click();
  await dialog(page).getByRole('combobox').fill(order.number);
  await dialog(page).getByRole('option', { name: order.number }).click();
  await page.getByRole('button', { name: 'Leave' }).click();
  await expect(page).toHaveURL(`/license/orders/history/license/${order.id}`);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
