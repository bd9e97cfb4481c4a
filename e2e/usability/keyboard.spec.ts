import { heading, menu, openAs, PASSWORD, tableRows } from '../support/actions';
import { newAccount } from '../support/customers';
import { expect, test } from '../support/test';

// As the second dealer, whose data the walk of the screens doesn't read.
const DEALER = { tpp: 'TP7654321' };
const MAX_PRESSES = 80;

const button = (scope, name) => scope.getByRole('button', { name, exact: true });

/** A control shows its focus by an outline or a ring, of its own or on the box around it. */
function showsFocus(control) {
  const boxes = [
    control,
    control.closest('.ant-select, .ant-input-affix-wrapper, .ant-input-number'),
  ];
  return boxes.filter(Boolean).some((box) => {
    const { outlineStyle, boxShadow } = getComputedStyle(box);
    return outlineStyle !== 'none' || boxShadow !== 'none';
  });
}

/** Presses Tab until the control has the focus, and then the keys. */
async function tabTo(control, ...keys) {
  const { keyboard } = control.page();
  await expect(control).toBeEnabled();
  const isFocused = () => control.evaluate((element) => element === document.activeElement);
  for (let presses = 0; presses < MAX_PRESSES && !(await isFocused()); presses++)
    await keyboard.press('Tab');
  await expect(control).toBeFocused();
  await expect.poll(() => control.evaluate(showsFocus)).toBe(true);
  for (const key of keys) await keyboard.press(key);
}

async function typeIn(field, text) {
  await tabTo(field);
  await field.page().keyboard.type(text);
}

async function pick(select, text) {
  const page = select.page();
  const dropdown = page.locator('.ant-select-dropdown:visible');
  const active = dropdown.locator('.ant-select-item-option-active');
  await tabTo(select, 'ArrowDown');
  await expect(dropdown).toContainText(text);
  await expect(async () => {
    if (!(await active.allInnerTexts()).join().includes(text))
      await page.keyboard.press('ArrowDown');
    await expect(active).toContainText(text, { timeout: 200 });
  }).toPass({ intervals: [0] });
  await page.keyboard.press('Enter');
}

const skipToContent = (page) =>
  tabTo(page.getByRole('link', { name: 'Skip to the content' }), 'Enter');

test('sign in, use the menu, filter a list and create a customer', async ({ page }) => {
  const { name, email } = newAccount();
  await page.goto('/login');
  await typeIn(page.getByLabel('TPP number'), '7654321');
  await typeIn(page.getByLabel('Username or email'), 'admin');
  await typeIn(page.getByLabel('Password', { exact: true }), `${PASSWORD}\n`);
  await expect(heading(page)).toHaveText('Discover');

  await tabTo(menu(page).getByRole('link', { name: 'Customers' }), 'Enter');
  await expect(heading(page)).toHaveText('Customers');
  await pick(page.getByRole('combobox', { name: 'Stage' }), 'Complete');
  await expect(page).toHaveURL('/customers?stage=complete');
  await expect(tableRows(page).first()).toContainText('Complete');

  await tabTo(page.getByRole('link', { name: 'New customer' }), 'Enter');
  await typeIn(page.getByLabel('Account name'), name);
  await typeIn(page.getByLabel('Primary contact'), 'Test Owner');
  await typeIn(page.getByLabel('Email', { exact: true }), `${email}\n`);
  await expect(heading(page)).toHaveText(name);

  await tabTo(button(page, 'Add site'), 'Enter');
  await typeIn(page.getByLabel('Site name'), 'Shop\n');
  await expect(tableRows(page)).toContainText(['Shop']);
  await expect(button(page, 'Add site')).toBeFocused();
});

test('acknowledge an alert', async ({ page }) => {
  await openAs(page, '/alerts?state=unread', DEALER);
  await skipToContent(page);
  await tabTo(tableRows(page).first().getByRole('link').first(), 'Enter');
  await tabTo(button(page, 'Acknowledge'), 'Space');
  await expect(page.getByRole('region', { name: 'Timeline' })).toContainText('Acknowledged');
});

test('buy a license and assign it', async ({ page }) => {
  await openAs(page, '/license/store', DEALER);
  await skipToContent(page);
  await tabTo(button(page, 'Add Cloud Archive, 1 year to the cart'), 'Enter');
  await tabTo(button(page, 'Check out'), 'Enter');
  await tabTo(page.getByRole('button', { name: /^Pay \$/ }), 'Enter');
  await expect(page.getByText('Paid. The licenses were added to your pool.')).toBeVisible();

  await tabTo(menu(page).getByRole('link', { name: 'License Assignment' }), 'Enter');
  await pick(page.getByRole('combobox', { name: 'Status' }), 'Unlicensed');
  await expect(tableRows(page).first()).toContainText('Unlicensed');
  await tabTo(button(tableRows(page).first(), 'Assign'), 'Enter');
  await pick(page.getByRole('dialog').getByRole('combobox', { name: 'License' }), 'Cloud Archive');
  await tabTo(button(page, 'Assign 1 license'), 'Enter');
  await expect(page.getByText('1 license assigned')).toBeVisible();
});
