import { choose, linkMailedTo, openAs, tableRows } from '../support/actions';
import { API } from '../support/devices';
import { expect, test } from '../support/test';

const read = async (page, path) => (await (await page.request.get(`${API}/${path}`)).json()).ret;
const button = (within, name) => within.getByRole('button', { name, exact: true });

/** In a tab of its own, while the dealer's stays open. */
async function openAsCustomer(page, { id }, matching) {
  const { email } = await read(page, `customers/${id}`);
  const link = await linkMailedTo(page, email, matching);
  const tab = await page.context().newPage();
  await tab.goto(link);
  return tab;
}

test('a customer agrees to another plan, and the dealer sees it at once', async ({ page }) => {
  await openAs(page, '/revenue/subscription');
  const { results } = await read(page, 'subscriptions?status=active&sort=-cameras');
  const { customer } = results.find((row) => row.plan.name === 'Premium' && !row.is_ending);
  await page.getByPlaceholder('Search customer').fill(customer.name);
  await expect(tableRows(page)).toHaveCount(1);
  await button(page, 'Change plan').click();
  const dialog = page.getByRole('dialog');
  await choose(page, 'New plan', 'Standard ($14.99)', dialog);
  const [, amount] = /Customer pays\s*(\$\S+)/.exec(await dialog.innerText());
  await button(dialog, 'Send proposal').click();
  await expect(tableRows(page)).toContainText('Standard proposed');

  const tab = await openAsCustomer(page, customer, /subscription/);
  await expect(tab.getByText(`your next payment is ${amount}`)).toBeVisible();
  await button(tab, 'Agree to the change').click();
  await expect(tableRows(page)).toContainText('Moving to Standard');
  await expect(tableRows(page)).toContainText(amount);
});

test('a customer accepts a quote, which raises a request', async ({ page }) => {
  await openAs(page, '/license/orders/quotes');
  const [{ customer }] = (await read(page, 'quotes?state=declined')).results;
  await button(page, 'New quote').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('combobox', { name: 'Customer' }).fill(customer.name);
  await page.locator('.ant-select-dropdown:visible').getByText(customer.name).click();
  await button(dialog, 'Add new licenses').click();
  await dialog.getByRole('combobox', { name: 'New', exact: true }).click();
  await page.locator('.ant-select-dropdown:visible').getByText('Cloud Archive, 1 year').click();
  await dialog.getByLabel('Quantity').last().fill('2');
  await button(dialog, 'Save draft').click();
  await page.getByRole('button', { name: /^Send/ }).click();

  const tab = await openAsCustomer(page, customer, /quote/);
  await tab.getByRole('button', { name: /^Accept/ }).click();
  await page
    .getByRole('main')
    .getByRole('link', { name: /^\d+ × / })
    .last()
    .click();
  await expect(page).toHaveURL(/\/request\//);
});
