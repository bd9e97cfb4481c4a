import { readFile } from 'node:fs/promises';
import { goToMenu, openAs, tableRows } from '../support/actions';
import { createCustomer } from '../support/customers';
import { expect, test } from '../support/test';

test('a temporary session confines one tab, survives a reload, and can be left', async ({
  page,
  context,
}) => {
  await openAs(page, '/dashboard');
  const { id, name } = await createCustomer(page);
  await page.goto(`/customers/${id}/access`);
  await page.getByRole('button', { name: 'Enter customer' }).click();
  await expect(page).toHaveURL(`/customers/${id}/devices`);
  await page.reload();
  await goToMenu(page, 'Customers');
  await expect(tableRows(page)).toContainText([name]);
  await expect(tableRows(page)).toHaveCount(1);

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export CSV' }).click();
  const csv = await readFile(await (await download).path(), 'utf8');
  expect(csv).toMatch(new RegExp(`^\uFEFFCustomer,.*\r\n${name},.*\r\n$`));

  const otherTab = await context.newPage();
  await otherTab.goto('/customers');
  await expect(tableRows(otherTab)).toHaveCount(20);

  await page.getByRole('button', { name: 'Leave' }).click();
  await expect(tableRows(page)).toHaveCount(20);
  await expect(page.getByText(/You are inside|back in your own session/)).toBeHidden();
});
