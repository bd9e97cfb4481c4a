import { choose, heading, openAs, tableRows } from '../support/actions';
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
  await pick(page, 'Replacement camera');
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
  await page.getByRole('button', { name: /^Remove Advanced AI/ }).click();
  await expect(page.getByText('Your cart is empty')).toBeVisible();

  await page.goto('/request');
  await tableRows(page).first().getByRole('link').click();
  await button(page, 'Fulfill from the pool').click();
  await expect(page.getByText('This purchase request has already been completed.')).toBeVisible();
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
