import { TOTP } from 'otpauth';
import { CompanyProvider } from '../../gateway/src/testing/company-provider';
import {
  choose,
  heading,
  linkMailedTo,
  menu,
  openAs,
  openProfilePopup,
  PASSWORD,
  submitLogin,
} from '../support/actions';
import { API } from '../support/devices';
import { newDealer } from '../support/new-dealer';
import { expect, test } from '../support/test';

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

async function signOut(page) {
  await press(await openProfilePopup(page), 'Sign out');
  await expect(page).toHaveURL('/login');
}

async function addAuthenticator(scope) {
  const secret = (await scope.locator('code').textContent()).replaceAll(' ', '');
  await scope.getByLabel('Code', { exact: true }).fill(new TOTP({ secret }).generate());
  await press(scope, 'Add authenticator app');
}

test('a passkey and a recovery code sign in, and a sensitive change asks again', async ({
  page,
}) => {
  const browser = await page.context().newCDPSession(page);
  await browser.send('WebAuthn.enable');
  await browser.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  const user = await newDealer(page);
  await openAs(page, '/user/security', user);
  await press(page, 'Add a second factor');
  await press(page, 'Create a passkey');
  const code = await page
    .getByRole('list', { name: 'Recovery codes' })
    .getByRole('listitem')
    .first()
    .textContent();
  await press(page, 'I have saved them');
  await expect(page.getByText('Recovery codes left: 10')).toBeVisible();

  await signOut(page);
  await press(page, 'Use a passkey');
  await expect(heading(page)).toHaveText('Discover');

  await signOut(page);
  await submitLogin(page, user);
  await page.getByLabel('Code').fill('000000');
  await press(page, 'Verify');
  await expect(page.getByText('This code is wrong')).toBeVisible();
  await page.getByLabel('Code').fill(code);
  await press(page, 'Verify');
  await expect(heading(page)).toHaveText('Discover');

  // The gateway's tests let ten minutes pass. This is its answer then.
  const json = {
    err: { ec: 403, em: 'Confirm', dm: 'Confirm' },
    extra: { code: 'proof_required' },
  };
  await page.route(`**${API}/api_keys`, (route) => route.fulfill({ status: 403, json }), {
    times: 1,
  });
  await page.goto('/users/api-keys');
  await page.getByRole('button', { name: 'Create key' }).first().click();
  await page.getByLabel('Name', { exact: true }).fill('Typed before');
  await press(page.getByRole('dialog'), 'Create key');
  await press(page.getByRole('dialog', { name: "Confirm that it's you" }), 'Use a passkey');
  await expect(page.getByText(/^kpk_\S{30}/)).toBeVisible();
});

test('where a second factor is required, an invited bookkeeper sets one up on the way in', async ({
  page,
  browser,
}) => {
  const user = await newDealer(page);
  await openAs(page, '/user/security', user);
  await press(page, 'Add a second factor');
  await addAuthenticator(page.getByRole('dialog'));
  await press(page, 'I have saved them');
  await page.goto('/users/security');
  await page.getByLabel('Require a second factor of everyone').check();
  await press(page, 'Save');
  await expect(page.getByText('Operation succeeded')).toBeVisible();

  const email = `books-${user.username}`;
  await page.goto('/users');
  await press(page, 'Add other user');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('First name').fill('Bea');
  await dialog.getByLabel('Last name').fill('Books');
  await dialog.getByLabel('Email', { exact: true }).fill(email);
  await choose(page, 'Role', 'Billing', dialog);
  await press(dialog, 'Send invitation');

  const other = await (await browser.newContext()).newPage();
  await other.goto(await linkMailedTo(page, email));
  await other.locator('#user_password').fill(PASSWORD);
  await other.locator('#confirmation').fill(PASSWORD);
  await other.getByRole('checkbox').check();
  await other.locator('#confirmation').press('Enter');
  await addAuthenticator(other);
  await press(other, 'I have saved them');
  await expect(menu(other)).toContainText('License Store');
  await expect(menu(other)).not.toContainText('Devices');

  await page
    .getByRole('row', { name: /Bea Books/ })
    .getByRole('button', { name: 'Access' })
    .click();
  await press(page.getByRole('list', { name: 'Sessions' }), 'Sign out');
  await expect(other).toHaveURL(/\/login/);
});

test('an admin sets up company sign-in, tests it, and signs in through it', async ({ page }) => {
  const provider = await CompanyProvider.start(`${process.env.PORTAL_URL}/login/company`);
  const user = await newDealer(page);
  provider.person = { sub: 'an-admin', email: user.username };
  await openAs(page, '/users/security', user);
  await press(page, 'Set up');
  await page.getByLabel('Issuer').fill(provider.settings.issuer);
  await page.getByLabel('Client ID').fill(provider.settings.client_id);
  await page.getByLabel('Client secret').fill(provider.settings.client_secret);
  await press(page.getByRole('dialog'), 'Save');
  await press(page, 'Test with my account');
  await expect(page.getByText('The test worked')).toBeVisible();

  await signOut(page);
  await page.goto('/users/security');
  await page.getByRole('link', { name: 'Company sign-in' }).click();
  await expect(heading(page)).toHaveText('Company sign-in');
  await page.locator('#tpp').fill(user.tpp);
  await press(page, 'Continue');
  await expect(heading(page)).toHaveText('Security');
  provider.stop();
});
