import { heading, linkMailedTo, openAs, tableRows } from '../support/actions';
import { activateFromMail, createCustomer, post } from '../support/customers';
import { expect, test } from '../support/test';

test('an email in use is refused in any letter case, and what was typed stays', async ({
  page,
}) => {
  await openAs(page, '/customers/new');
  const { email } = await createCustomer(page);
  await page.getByLabel('Account name').fill('Second shop');
  await page.getByLabel('Primary contact').fill('Test Owner');
  await page.getByLabel('Email', { exact: true }).fill(email.toUpperCase());
  await page.keyboard.press('Enter');

  await expect(page.getByLabel('Email', { exact: true })).toHaveAccessibleDescription(
    /This email is already associated with an existing Kestrel customer account\./,
  );
  await expect(page.getByLabel('Account name')).toHaveValue('Second shop');
});

test('when timed access ends mid-edit, the dealer stays signed in and keeps what was typed', async ({
  page,
}) => {
  await openAs(page, '/dashboard');
  const { id, name, email, siteId } = await createCustomer(page);
  const sensor = { kind: 'iot', name: 'Back door', serial: id, site_id: siteId };
  await post(page, `customers/${id}/devices`, sensor);
  await post(page, `customers/${id}/installation/complete`);
  const customer = await activateFromMail(page, email, { consent: true });
  const fullAccessPage = customer.url().replace('?', '/full-access?');

  await page.goto(`/customers/${id}/access`);
  await page.getByRole('button', { name: 'Request full admin access' }).click();
  await expect(page.getByText('Request Pending')).toBeVisible();
  await customer.goto(await linkMailedTo(page, email, /access-request/));
  await customer.getByRole('button', { name: 'Grant access' }).click();

  await page.getByRole('button', { name: 'Enter customer' }).click();
  const banner = page.getByRole('note').filter({ hasText: `You are inside ${name}` });
  await expect(banner.getByRole('timer')).toContainText('59 min');
  await tableRows(page).getByRole('link', { name: 'Back door' }).click();
  await page.getByRole('button', { name: 'Edit' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name', { exact: true }).fill('Side door');

  // The customer cuts the hour down to a second.
  await customer.request.post(fullAccessPage, { form: { answer: 'grant', seconds: 1 } });
  await expect(page.getByText(`Your full admin access to ${name} has expired`)).toBeVisible();
  await dialog.getByRole('button', { name: 'Save' }).click();

  await expect(dialog.getByRole('alert')).toContainText('has expired');
  await expect(dialog.getByLabel('Name', { exact: true })).toHaveValue('Side door');
  expect(await page.evaluate(() => sessionStorage.getItem('portal.temporary-session'))).toBeNull();
  await page.reload();
  await expect(heading(page)).toHaveText('Back door');
});
