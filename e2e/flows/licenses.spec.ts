import { choose, heading, openAs, signIn, submitLogin, tableRows } from '../support/actions';
import { createCustomerWithSite } from '../support/devices';
import { admin } from '../support/operator';
import { expect, test } from '../support/test';

// As the second dealer, whose licenses no other test reads. They share one cart, so they take turns.
test.describe.configure({ mode: 'default' });
const DEALER = { tpp: 'TP7654321' };

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const option = (page) => page.locator('.ant-select-dropdown:visible .ant-select-item-option');

async function pick(page, label, text = /./) {
  await page.getByRole('dialog').getByRole('combobox', { name: label }).click();
  await option(page).filter({ hasText: text }).first().click();
  await expect(option(page)).toHaveCount(0);
}

test('a license is assigned, moved and undone', async ({ page }) => {
  await openAs(page, '/license/orders/assignment?coverage=unlicensed', DEALER);
  const dialog = page.getByRole('dialog');
  await button(tableRows(page).first(), 'Assign').click();
  await pick(page, 'License', 'Cloud Archive');
  const serial = /[A-Z]{2}-\w{8}/.exec(await tableRows(page).first().innerText())[0];
  await button(dialog, 'Assign 1 license').click();
  await expect(page.getByText('1 license assigned')).toBeVisible();

  await page.locator('.ant-select-clear').first().click();
  await page.getByPlaceholder('Search camera').fill(serial);
  await expect(tableRows(page)).toHaveText([/Cloud Archive, 1 year/]);
  await button(tableRows(page), 'Move').click();
  await pick(page, 'New camera');
  await button(dialog, 'Move').click();
  await expect(tableRows(page)).toHaveText([/Unlicensed/]);

  await button(page, 'Undo').click();
  await button(dialog, 'Undo').click();
  await expect(page.getByText('Returned to the pool')).toBeVisible();
});

test('a request is bought through the cart, left unpaid, declined, and then fulfilled', async ({
  page,
}) => {
  await openAs(page, '/request', DEALER);
  await button(page, 'Request licenses').click();
  await pick(page, 'Customer');
  await pick(page, 'License', 'Advanced AI, 1 year');
  await button(page, 'Send request').click();
  await tableRows(page).first().getByRole('link').click();
  await button(page, 'Buy through the cart').click();
  await expect(page.getByText('Paying also fulfills 1 license request.')).toBeVisible();

  await button(page, 'Check out').click();
  await page.getByRole('link', { name: 'Leave without paying' }).click();
  await button(page, 'Pay now').click();
  await button(page, 'Decline the payment').click();
  await expect(page.getByText('The payment was declined')).toBeVisible();
  await button(page, 'Put in the cart again').click();
  await expect(page.getByText('Paying also fulfills 1 license request.')).toBeVisible();
  await page.getByRole('button', { name: /^Remove Advanced AI/ }).click();
  await expect(page.getByText('Your cart is empty')).toBeVisible();

  await page.goto('/request');
  await tableRows(page).first().getByRole('link').click();
  await button(page, 'Fulfill from the pool').click();
  await expect(page.getByText('This purchase request has already been completed.')).toBeVisible();
});

test('what was typed for a checkout or an assignment survives an expired session', async ({
  page,
}) => {
  // Any earlier, and a refetch could lead to sign-in before the typing.
  async function expireAtNextWrite() {
    let isExpired = false;
    await page.route('**/cf/v1/**', async (route) => {
      if (isExpired || route.request().method() === 'GET') return route.fallback();
      isExpired = true;
      await page.context().clearCookies();
      const withoutCookie = { 'content-type': 'application/json' };
      await route.fulfill({ response: await route.fetch({ headers: withoutCookie }) });
    });
  }
  async function signInAgain() {
    await expect(page.getByText('What you typed is kept')).toBeVisible();
    await submitLogin(page, DEALER);
  }
  await openAs(page, '/license/store', DEALER);
  await button(page, 'Add Core AI, 1 year to the cart').click();
  const reference = page.getByLabel('Reference number');
  await expect(reference).toBeVisible();
  await expireAtNextWrite();
  await reference.fill('PO-2');
  await signInAgain();
  await expect(reference).toHaveValue('PO-2');
  await expect
    .poll(async () => (await page.request.get('/cf/v1/dealer-management/cart')).json())
    .toMatchObject({ ret: { reference_number: 'PO-2' } });
  await page.getByRole('button', { name: /^Remove Core AI, 1 year/ }).click();
  await expect(page.getByText('Your cart is empty')).toBeVisible();

  await page.goto('/license/orders/assignment?coverage=unlicensed');
  const dialog = page.getByRole('dialog');
  await button(tableRows(page).first(), 'Assign').click();
  await pick(page, 'License', 'Cloud Archive');
  await expect(button(dialog, 'Assign 1 license')).toBeEnabled();
  await expireAtNextWrite();
  await button(dialog, 'Assign 1 license').click();
  await signInAgain();
  await expect(dialog).toContainText('Cloud Archive, 1 year');
  await expect(button(dialog, 'Assign 1 license')).toBeEnabled();
});

test('a trial is requested from Discover and converted to paid', async ({ page }) => {
  await openAs(page, '/discover', DEALER);
  await button(page, 'Request free trials').click();
  await page.getByRole('dialog').getByRole('checkbox').nth(1).check();
  await button(page, 'Start 1 trial').click();
  await expect(tableRows(page).first()).toContainText('29 days left');

  await tableRows(page).first().getByRole('link', { name: 'Convert to paid' }).click();
  await pick(page, 'License', 'Core AI, 1 year');
  await expect(page.getByRole('dialog')).toContainText('Replaces the trial');
  await button(page, 'Assign 1 license').click();
  await expect(tableRows(page)).toHaveText([/Licensed/]);
});

test('a duplicate deal brings a warning, and keeps what was typed', async ({ page }) => {
  await openAs(page, '/discover', DEALER);
  await button(page, 'Register a deal').click();
  const dialog = page.getByRole('dialog');
  for (const [label, text] of [
    ['Company', 'Larkspur Charter School, Inc.'],
    ['Contact', 'Front office'],
    ['Email', 'front@larkspur.example'],
    ['Cameras', '20'],
    ['Expected close', '2099-01-01'],
  ]) {
    await dialog.getByLabel(label, { exact: true }).click();
    await dialog.getByLabel(label, { exact: true }).fill(text);
  }
  await page.keyboard.press('Tab');
  await button(dialog, 'Register a deal').click();
  await expect(dialog).toContainText('Another partner has registered');
  await button(dialog, 'Register anyway').click();

  await expect(heading(page)).toHaveText('Deal registration');
  await choose(page, 'Status', 'In review');
  await expect(tableRows(page)).toHaveText([/Larkspur.*Possible duplicate/]);
});

test('a key is redeemed once, however it is typed', async ({ page }) => {
  const { keys } = await admin('issue-license-keys', { sku: 'CORE-10Y', quantity: '3' });
  await openAs(page, '/license/orders/usage?q=CORE-10Y', DEALER);
  const available = tableRows(page).getByRole('cell').nth(2);
  const before = Number(await available.innerText());
  const key = page.getByLabel('License key');

  await button(page, 'Redeem a key').click();
  await key.fill(keys[0].toLowerCase().replaceAll('-', ' '));
  await button(page, 'Redeem').click();
  await expect(page.getByText('3 × Core AI, 10 years added to the pool')).toBeVisible();
  await expect(available).toHaveText(String(before + 3));

  await button(page, 'Redeem a key').click();
  await key.fill(keys[0]);
  await button(page, 'Redeem').click();
  await expect(page.getByRole('dialog')).toContainText('This key is not valid.');
  await expect(key).toHaveValue(keys[0]);
});

test("the installation's review licenses new cameras from the pool, or on trial", async ({
  page,
}) => {
  await signIn(page, DEALER);
  const { customerId, addDevice } = await createCustomerWithSite(page.request);
  await addDevice('camera', 'Door');
  await addDevice('camera', 'Till');
  await page.goto(`/customers/${customerId}/install/review`);
  const offer = page.getByRole('region', { name: 'Licenses' });
  await expect(offer).toContainText('2 cameras have no license yet');

  await offer.getByRole('combobox', { name: 'License' }).click();
  await option(page).filter({ hasText: 'Core AI, 1 year' }).click();
  await button(offer, 'Assign 2 licenses').click();
  await expect(offer).toContainText('Every camera has a license or a trial.');

  // The trial is offered once the simulator has reported the camera.
  await addDevice('camera', 'Yard');
  await button(offer, 'Start a free trial on 1 camera').click();
  await expect(offer).toContainText('Every camera has a license or a trial.');
  await page.goto(`/customers/${customerId}/licenses?sort=name`);
  await expect(tableRows(page)).toHaveText([/Door.*Licensed/, /Till.*Licensed/, /Yard.*On trial/]);
});

test('renewing uses the pool first, and paying for the shortfall renews the rest', async ({
  page,
}) => {
  // Only the main dealer has more due than its pool holds.
  await openAs(page, '/license/orders/usage');
  await page.getByRole('link', { name: 'Renew expiring' }).click();
  await page.getByRole('combobox', { name: 'Licenses that end' }).click();
  await option(page).filter({ hasText: 'Next 30 days' }).click();
  await button(page, 'Renew all').click();
  const plan = page.getByRole('dialog').getByText(/from the pool now/);
  const [, bought, amount] = /and (\d+) by themselves .* (\$\S+)\.$/.exec(await plan.innerText());

  await page.getByRole('button', { name: `and pay ${amount}` }).click();
  await button(page, `Pay ${amount}`).click();
  await expect(page.getByText(`Renewed on payment: ${bought} of ${bought}.`)).toBeVisible();
  await page.goto('/license/orders/renewals?period=30d');
  await expect(page.getByText('Nothing ends in this period')).toBeVisible();
});
