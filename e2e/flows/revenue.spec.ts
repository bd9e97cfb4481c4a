import { choose, goToMenu, heading, linkMailedTo, openAs, tableRows } from '../support/actions';
import { expect, test } from '../support/test';

test('a new dealer connects, enables, and earns from a customer who uses a code', async ({
  page,
  browser,
}) => {
  test.slow();
  const click = (name, on = page) => on.getByRole('button', { name, exact: true }).click();

  await openAs(page, '/revenue', { tpp: 'TP2468024' });
  await expect(heading(page)).toHaveText('Connect and Enable');
  await click('Connect account');
  await expect(heading(page)).toHaveText('Test payments');
  await click('Approve the account');
  await page.getByLabel(/I agree to these terms/).check();
  await click('Agree');
  await click('Enable');
  await page.getByLabel('I understand that this cannot be undone').check();
  await click('Enable permanently');
  await expect(page.getByText(/^Enabled on/)).toBeVisible();

  await goToMenu(page, 'Customer Subscription', 'Promotion Code');
  await page.getByRole('link', { name: 'Create promotion code' }).click();
  await page.getByLabel('Code', { exact: true }).fill('five');
  await page.getByLabel('Amount off each payment').fill('5');
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('$39.97');
  await click('Create code');
  await expect(tableRows(page)).toContainText(['FIVE']);

  await goToMenu(page, 'Customer Subscription', 'Subscription Plans');
  await click('Send an offer');
  await choose(page, 'Customer', 'Aspen Corner Books (cameras: 0)');
  await page.getByRole('spinbutton', { name: 'Cameras' }).fill('3');
  await click('Send offer');
  await expect(tableRows(page)).toContainText(['Offer sent']);

  const customer = await browser.newPage();
  await customer.goto(await linkMailedTo(page, 'sam@aspencorner.example', /subscription/));
  await customer.getByLabel('Promotion code (optional)').fill('Five');
  await click('Continue', customer);
  await customer.getByRole('link', { name: 'Go to the payment page' }).click();
  await expect(customer.getByText('Discount: $5.00')).toBeVisible();
  await click('Pay $39.97 and subscribe', customer);
  await expect(heading(customer)).toHaveText('Your subscription is active', { timeout: 20_000 });
  await customer.close();

  await expect(tableRows(page)).toContainText(['Active']);
  await goToMenu(page, 'Customer Subscription', 'Payment History');
  await expect(tableRows(page)).toContainText([/\$44\.97.*\$5\.00.*\$39\.97.*\$13\.49.*\$26\.48/]);
  await expect(page.getByRole('region', { name: /^Statement for/ })).toContainText('$26.48');

  await goToMenu(page, 'Customer Subscription', 'Month End');
  await expect(tableRows(page)).toContainText([/Aspen Corner Books.*\$26\.48\$0\.00\$26\.48/]);
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Statement PDF' }).click();
  expect((await download).suggestedFilename()).toMatch(/^statement-\d{4}-\d\d\.pdf$/);
});
