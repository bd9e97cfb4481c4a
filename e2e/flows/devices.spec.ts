import path from 'node:path';
import { choose, heading, openAs, tableRows } from '../support/actions';
import { API, createCustomerWithSite } from '../support/devices';
import { expect, test } from '../support/test';

const FIXTURES = path.join(__dirname, '../../gateway/src/modules/fleet/imports/fixtures');
const button = (scope, name) => scope.getByRole('button', { name, exact: true });

test.beforeEach(({ page }) => openAs(page, '/healthz'));

test('devices are added, imported, moved, replaced and removed', async ({ page }) => {
  const { customerId } = await createCustomerWithSite(page.request);
  const dialog = page.getByRole('dialog');
  const describeUnit = async (serial, mac) => {
    await dialog.getByLabel('Serial').fill(serial);
    await dialog.getByLabel('MAC address').fill(mac);
  };
  await page.goto(`/customers/${customerId}/devices`);

  await button(page, 'Add device').click();
  await dialog.getByLabel('Name').fill('Closet');
  await choose(page, 'Kind', 'Bridge', dialog);
  await describeUnit('B-1', '02-00-00-00-00-01');
  await dialog.getByLabel('Then add another').check();
  await button(dialog, 'Add device').click();
  await expect(dialog.locator('code')).toHaveText(/^[\w-]{43}$/);
  await button(dialog, 'Done').click();

  await dialog.getByLabel('Name').fill('Lobby');
  await choose(page, 'Kind', 'Camera', dialog);
  await choose(page, 'Connected to', 'Closet', dialog);
  await describeUnit('b-1', '02-00-00-00-00-02');
  await button(dialog, 'Add device').click();
  await expect(dialog.getByText('Closet already has this serial')).toBeVisible();
  await dialog.getByLabel('Serial').fill('C-1');
  await button(dialog, 'Add device').click();
  await expect(dialog.getByLabel('Name')).toBeEmpty();
  await button(dialog, 'Cancel').click();

  await button(page, 'Import').click();
  await dialog.getByLabel('File to import').setInputFiles(`${FIXTURES}/devices-with-errors.csv`);
  await expect(dialog.getByText('MAC AA:BB:CC:11:22:33 is also on line 2.')).toBeVisible();
  await expect(button(dialog, 'Import')).toBeDisabled();
  await dialog.getByLabel('File to import').setInputFiles(`${FIXTURES}/devices-chinese-excel.csv`);
  await button(dialog, 'Import 4 devices').click();
  const download = page.waitForEvent('download');
  await button(dialog, 'Download tokens').click();
  expect((await download).suggestedFilename()).toBe('device-tokens.txt');
  await button(dialog, 'Done').click();
  await expect(tableRows(page).filter({ hasText: 'Online' })).toHaveCount(6);

  await page.getByRole('link', { name: 'Lobby' }).click();
  await button(page, 'Move').click();
  await choose(page, 'Connected to', 'Rack bridge', dialog);
  await button(dialog, 'Move').click();
  await expect(page.getByRole('link', { name: 'Rack bridge' })).toBeVisible();

  await button(page, 'Replace').click();
  await describeUnit('C-2', '020000000003');
  await button(dialog, 'Replace').click();
  await button(page, 'Format').click();
  await button(dialog, 'Format').click();
  await page.getByRole('link', { name: 'History' }).click();
  await expect(tableRows(page).first()).toContainText('Storage formatted');
  await expect(tableRows(page).filter({ hasText: 'C-1 → C-2' })).toBeVisible();
  await expect(heading(page)).toHaveText('Lobby');

  await button(page, 'Remove').click();
  await button(dialog, 'Remove').click();
  await expect(tableRows(page).filter({ hasText: 'Online' })).toHaveCount(5);
});

test('two servers upgrade at once, and their cameras are inaccessible meanwhile', async ({
  page,
}) => {
  const { siteId, addDevice } = await createCustomerWithSite(page.request);
  const cameraId = await addDevice('camera', 'Gate', await addDevice('bridge', 'Closet'));
  await addDevice('nvr', 'Recorder');
  const cameraStatus = async () =>
    (await (await page.request.get(`${API}/devices/${cameraId}`)).json()).ret.status;

  await page.goto(`/customers/devices/upgrades?siteId=${siteId}`);
  await expect(tableRows(page).filter({ hasText: 'Upgrade available' })).toHaveCount(2);
  await page.getByRole('checkbox', { name: 'Select all rows on this page' }).check();
  await button(page, 'Upgrade selected').click();
  await expect(page.getByRole('dialog')).toContainText('about 20 minutes');
  await button(page.getByRole('dialog'), 'Upgrade').click();

  await expect(page.getByRole('progressbar')).toHaveCount(2);
  expect(await cameraStatus()).toBe('inaccessible');
  await expect(tableRows(page).filter({ hasText: 'Up to date' })).toHaveCount(2, {
    timeout: 90_000,
  });
  expect(await cameraStatus()).toBe('online');
});
