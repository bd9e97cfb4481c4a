import { choose, linkMailedTo, openAs, tableRows } from '../support/actions';
import { createCustomer, post } from '../support/customers';
import { expect, test } from '../support/test';

/** The demo opens an alert after 30 seconds. */
const OPENING = { timeout: 75_000 };

test('an outage arrives live, waits while the pointer is in the list, and is handled', async ({
  page,
}) => {
  test.slow();
  await openAs(page, '/alerts');
  const customer = await createCustomer(page);
  const add = (kind, number, fields) =>
    post(page, `customers/${customer.id}/devices`, {
      kind,
      name: `Unit ${number}`,
      serial: `FLOW-${number}`,
      mac: `02000000000${number}`,
      site_id: customer.siteId,
      ...fields,
    });
  const bridge = await add('bridge', 1);
  for (const number of [2, 3]) await add('camera', number, { parent_id: bridge.id });
  // A sequence ahead of the simulator's takes the bridge over from it.
  let sequence = 1000;
  const report = (...numbers) =>
    page.request.post('/device/v1/heartbeat', {
      headers: { authorization: `Bearer ${bridge.token}` },
      data: {
        sequence: ++sequence,
        devices: numbers.map((number) => ({ serial: `FLOW-${number}`, online: true })),
      },
    });

  await page.goto(`/alerts?customerId=${customer.id}`);
  await report(2, 3);
  await report(3);
  await expect(tableRows(page)).toContainText(['Unit 2'], OPENING);

  await tableRows(page).hover();
  await report();
  const offer = page.getByRole('button', { name: 'Show 1 new' });
  await expect(offer).toBeVisible(OPENING);
  await expect(tableRows(page)).toHaveCount(1);
  await offer.click();
  await expect(tableRows(page)).toContainText(['Unit 3', 'Unit 2']);

  const id = await tableRows(page).first().getAttribute('data-row-key');
  await page.locator('thead').getByRole('checkbox').check();
  await page.getByRole('button', { name: 'Assign', exact: true }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Assignee').click();
  await page.getByTitle('Avery Morgan').click();
  await dialog.getByRole('button', { name: 'Assign' }).click();
  await expect(tableRows(page)).toContainText(['Avery Morgan', 'Avery Morgan']);
  await tableRows(page).first().getByRole('button', { name: 'Acknowledge' }).click();
  await choose(page, 'Status', 'Unacknowledged');
  await expect(tableRows(page)).toHaveText([/Unit 2/]);

  await page.goto(await linkMailedTo(page, 'admin@harborlight.example', new RegExp(id)));
  await page.getByRole('button', { name: 'Add note' }).click();
  await dialog.getByRole('textbox').fill('On my way');
  await dialog.getByRole('button', { name: 'Add note' }).click();
  await page.getByRole('button', { name: 'Snooze' }).click();
  await dialog.getByRole('button', { name: 'Snooze' }).click();
  await expect(page.getByRole('region', { name: 'Timeline' }).getByRole('listitem')).toContainText([
    'Snoozed until',
    'On my way',
    'Acknowledged',
    'Assigned to Avery Morgan',
    'Emailed Avery Morgan',
    'Alert opened',
  ]);
});

test('a maintenance window is planned, corrected and deleted', async ({ page }) => {
  await openAs(page, '/alerts');
  const customer = await createCustomer(page);
  await page.goto(`/alerts/maintenance?customerId=${customer.id}`);
  await page.getByRole('button', { name: 'Plan maintenance' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill('Router restart');
  await dialog.getByLabel('Site').fill(customer.name);
  await page.getByTitle(`Shop · ${customer.name}`).click();
  await dialog.getByLabel('Start').fill('01:00');
  await dialog.getByLabel('Day', { exact: true }).fill('2020-01-01');
  await page.keyboard.press('Tab');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog).toContainText('already over');

  await dialog.getByText('Weekly').click();
  await dialog.getByLabel('Tue').check();
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(tableRows(page)).toContainText(['Tue at 01:00']);

  await page.getByRole('button', { name: 'Edit' }).click();
  await dialog.getByText('Daily').click();
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(tableRows(page)).toContainText(['Daily at 01:00']);

  await page.getByRole('button', { name: 'Delete' }).click();
  await dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(tableRows(page)).toHaveCount(0);
});

test('mail preferences are kept', async ({ page }) => {
  await openAs(page, '/alerts/notifications', { username: 'priya' });
  await page.getByLabel('Video loss').uncheck();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Operation succeeded')).toBeVisible();
  await page.reload();
  await expect(page.getByLabel('Video loss')).not.toBeChecked();
  await expect(page.getByLabel('Camera offline')).toBeChecked();
});
