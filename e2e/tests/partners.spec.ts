import { randomUUID } from 'node:crypto';
import { heading, linkMailedTo, menu, PASSWORD } from '../support/actions';
import { admin } from '../support/operator';
import { expect, test } from '../support/test';

test('the operator creates a dealer with one command, whose admin sets a password and is signed in', async ({
  page,
}) => {
  const email = `owner+${randomUUID()}@new.example`;
  const dealer = await admin('create-dealer', {
    name: '<b>Bold</b> Security',
    email,
    'first-name': 'Demo',
    'last-name': 'Owner',
  });

  await page.goto(await linkMailedTo(page, email));
  await expect(page.getByLabel('Email')).toHaveValue(email);
  await expect(page.getByLabel('TPP number')).toHaveValue(dealer.tpp_number);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.getByLabel('Confirm password').fill(PASSWORD);
  await page.getByRole('checkbox').check();
  await page.getByRole('button', { name: 'Set password and sign in' }).click();

  await expect(menu(page)).toContainText('Org Settings');
  await expect(page.locator('aside button[popovertarget]')).toContainText('<b>Bold</b> Security');
  await page.goto(dealer.invitation_url);
  await expect(heading(page)).toHaveText('This invitation has been accepted');
});
