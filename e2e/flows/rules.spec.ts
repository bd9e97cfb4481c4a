import { openAs, tableRows } from '../support/actions';
import { expect, test } from '../support/test';

const pick = async (page, field, option) => {
  await field.click();
  await page.getByTitle(option).last().click();
};

test('the alert screen opens on the worst, and the weekend shows an incident as one row', async ({
  page,
}) => {
  await openAs(page, '/alerts');
  await expect(tableRows(page).first().getByLabel('Critical')).toBeVisible();
  await expect(tableRows(page).filter({ hasText: 'Resolved' })).toHaveCount(0);
  await page.getByRole('button', { name: 'Since Friday' }).click();
  await expect(page).toHaveURL(/range=/);

  await page.goto(`${page.url()}&state=resolved&type=box_offline`);
  await page.getByRole('link', { name: 'Outage at 7 sites' }).click();
  await expect(tableRows(page)).toHaveCount(7);
});

test('a rule that names a new rota is made, previewed and deleted', async ({ page }) => {
  // No other test waits for this dealer's mail.
  await openAs(page, '/alerts/on-duty', { tpp: 'TP7654321' });
  const dialog = page.getByRole('dialog');
  await page.getByRole('button', { name: 'Add rota' }).click();
  await dialog.getByLabel('Name').fill('Weekends');
  await pick(page, dialog.getByLabel('People, in turn'), 'Casey Whitford');
  await dialog.getByLabel('First day').fill('2026-01-05');
  await page.keyboard.press('Tab');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('region', { name: 'Weekends' })).toContainText('On duty now: Casey');

  await page.getByRole('link', { name: 'Rules' }).click();
  await page.getByRole('button', { name: 'Add rule' }).click();
  await dialog.getByLabel('Name').fill('Everything');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog).toContainText('Step 1 tells nobody');
  await pick(page, dialog.getByLabel('Whoever is on duty in'), 'Weekends');
  await dialog.getByText('Who is told').click();
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog).toBeHidden();

  await page.getByRole('button', { name: 'Who would be told?' }).click();
  await dialog.getByLabel('If this alert opened').click();
  await page
    .getByTitle(/^(Critical|Major|Minor) · /)
    .first()
    .click();
  await expect(dialog.getByRole('region', { name: 'Everything' })).toContainText(
    'Casey Whitford Email · On duty',
  );
  await dialog.getByRole('button', { name: 'Close' }).click();

  await page
    .getByRole('region', { name: 'Everything' })
    .getByRole('button', { name: 'Delete' })
    .click();
  await dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('No rule is on')).toBeVisible();
});

test('an API key works from its creation until it is revoked', async ({ page, request }) => {
  await openAs(page, '/users/api-keys');
  const dialog = page.getByRole('dialog');
  await page.getByRole('button', { name: 'Create key' }).click();
  await dialog.getByLabel('Name').fill('Flow key');
  await dialog.getByRole('button', { name: 'Create key' }).click();
  const headers = { authorization: `Bearer ${await dialog.getByText(/^kpk_/).textContent()}` };
  const status = async () =>
    (await request.get('/cf/v1/dealer-management/customers', { headers })).status();
  await dialog.getByRole('button', { name: 'Done' }).click();
  expect(await status()).toBe(200);

  const row = tableRows(page).filter({ hasText: 'Flow key' });
  await row.getByRole('button', { name: 'Revoke' }).click();
  await dialog.getByRole('button', { name: 'Revoke' }).click();
  await expect(row).toContainText('Revoked');
  expect(await status()).toBe(401);
});
