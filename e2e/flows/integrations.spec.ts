import { randomUUID } from 'node:crypto';
import { goToMenu, heading, openAs, tableRows } from '../support/actions';
import { expect, test } from '../support/test';

const outboxFor = async (page, recipient) =>
  (
    await page.request.get(`${process.env.PORTAL_OUTBOX_URL}&to=${encodeURIComponent(recipient)}`)
  ).text();

test('an admin adds a Slack channel, tests it, and never sees its address again', async ({
  page,
}) => {
  const name = `night-${randomUUID().slice(0, 8)}`;
  const dialog = page.getByRole('dialog');
  await openAs(page, '/users');
  await goToMenu(page, 'Org Settings', 'Channels');
  await page.getByRole('button', { name: 'Add channel' }).click();
  await dialog.getByLabel('Name').fill(name);
  await dialog.getByLabel('Webhook URL').fill('https://hooks.slack.example/services/s3cret');
  await dialog.getByRole('button', { name: 'Save' }).click();

  const row = tableRows(page).filter({ hasText: name });
  await row.getByRole('button', { name: 'Send a test' }).click();
  await expect(row).toContainText('Delivered');
  expect(await outboxFor(page, name)).toContain('sent this test');

  await row.getByRole('button', { name: 'Edit' }).click();
  await expect(dialog.getByLabel('Webhook URL')).toHaveValue('');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await row.getByRole('button', { name: 'Delete' }).click();
  await dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(row).toHaveCount(0);
});

test('an admin adds a webhook, and resends an event from its log', async ({ page }) => {
  const dialog = page.getByRole('dialog');
  await openAs(page, '/users/webhooks');
  await page.getByRole('button', { name: 'Add endpoint' }).click();
  await dialog.getByLabel('URL').fill('https://flow.example/hook');
  await dialog.getByRole('group', { name: 'Orders' }).getByLabel('Refunded').check();
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog.getByText(/^whsec_/)).toBeVisible();
  await dialog.getByRole('button', { name: 'Done' }).click();

  await expect(heading(page)).toHaveText('flow.example');
  await page.getByRole('button', { name: 'Send a test' }).click();
  await tableRows(page).getByRole('button', { name: 'Resend' }).click();
  await expect(tableRows(page)).toHaveText(/webhook\.test.*Delivered\s*2/);

  await page.getByRole('button', { name: 'Delete' }).click();
  await dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(heading(page)).toHaveText('Webhooks');
});

test('a user verifies a mobile number', async ({ page }) => {
  const sms = page.getByRole('group', { name: 'Text message' });
  await openAs(page, '/user/profile', { username: 'priya' });
  await sms.getByRole('button', { name: 'Add number' }).click();
  await sms.getByLabel('Mobile number').fill('415 555 0177');
  await sms.getByRole('button', { name: 'Send code' }).click();
  await expect(sms.getByLabel('Code sent to (415) 555-0177')).toBeVisible();
  const [, code] = /code is (\d+)/.exec(await outboxFor(page, '+14155550177'));
  await sms.getByLabel('Code sent to').fill(code);
  await sms.getByRole('button', { name: 'Verify' }).click();
  await expect(sms).toContainText('Verified');
  await sms.getByRole('button', { name: 'Remove number' }).click();
  await expect(sms).toContainText('No mobile number yet');
});
