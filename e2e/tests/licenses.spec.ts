import { heading, openAs } from '../support/actions';
import { expect, test } from '../support/test';

test('a cart survives a reload, and paying on the test page brings a receipt', async ({ page }) => {
  await openAs(page, '/license/store');
  await page.getByRole('button', { name: 'Add Core AI, 3 years to the cart' }).click();
  await page.getByLabel('Quantity of Core AI, 3 years').fill('60');
  await expect(page.getByLabel('Total')).toHaveText('$16,758.00');

  await page.reload();
  await page.getByLabel('Reference number').fill('PO <60>');
  await page.getByRole('button', { name: 'Check out' }).click();
  await expect(heading(page)).toHaveText('Test payments');
  await page.getByRole('button', { name: 'Pay $16,758.00' }).click();

  await expect(page.getByText('Paid. The licenses were added to your pool.')).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('region', { name: 'Receipt' })).toContainText('PO <60>');
  await expect(page.getByRole('button', { name: 'Print receipt' })).toBeHidden();
});

test('a technician is kept out of the store and the history', async ({ page }) => {
  const refusal = page.getByText("You don't have permission to view this page");
  await openAs(page, '/license/orders/history', { username: 'tech' });
  await expect(refusal).toBeVisible();
  await page.goto('/license/store');
  await expect(refusal).toBeVisible();
});
