import { goToMenu, heading, openAs, tableRows } from '../support/actions';
import { activateFromMail, createCustomer, newAccount } from '../support/customers';
import { expect, test } from '../support/test';

function sixtyCameras(tag) {
  const rows = Array.from({ length: 60 }, (_, n) => {
    const octet = n.toString(16).padStart(2, '0');
    return `Camera ${n + 1},${tag}-${n},02:00:00:00:01:${octet},Main building,${tag}-bridge`;
  });
  const buffer = Buffer.from(['name,serial,mac,site,bridge', ...rows].join('\n'));
  return { name: 'cameras.csv', mimeType: 'text/csv', buffer };
}

test('a technician installs 60 cameras, and the customer activates with consent', async ({
  page,
}) => {
  const { name, email } = newAccount();
  const tag = name.slice(-8);
  const dialog = page.getByRole('dialog');
  const next = () => page.getByRole('link', { name: 'Continue' }).click();
  const onStep = (step) => expect(page.locator('[aria-current=step]')).toContainText(step);
  await openAs(page, '/dashboard', { username: 'priya' });

  await test.step('the account, with a double click', async () => {
    await page.getByRole('link', { name: 'New customer' }).click();
    await page.getByLabel('Account name').fill(name);
    await page.getByLabel('Primary contact').fill('Test Owner');
    await page.getByLabel('Email', { exact: true }).fill(email);
    await page.getByLabel('Street address').fill('1 Pier Road');
    await page.getByRole('button', { name: 'Save and continue' }).dblclick();
  });

  await test.step('a site with a manager, and a bridge', async () => {
    await page.getByRole('button', { name: 'Add site' }).click();
    await expect(dialog.getByLabel('Address')).toHaveValue('1 Pier Road');
    await dialog.getByLabel('Site name').fill('Main building');
    await dialog.getByRole('button', { name: 'Add manager' }).click();
    await dialog.getByLabel('Manager 1: Name').fill('Test Manager');
    await dialog.getByLabel('Manager 1: Email').fill('manager@shop.example');
    await dialog.getByRole('button', { name: 'Save' }).click();
    await expect(tableRows(page)).toContainText(['Test Manager']);
    await next();

    await page.getByRole('button', { name: 'Add device' }).click();
    await dialog.getByLabel('Name', { exact: true }).fill('Rack bridge');
    await dialog.getByLabel('Serial').fill(`${tag}-bridge`);
    await dialog.getByLabel('MAC address').fill('02:00:00:00:00:01');
    await dialog.getByRole('button', { name: 'Add device' }).click();
    await dialog.getByRole('button', { name: 'Done' }).click();
    const remembered = page.waitForResponse(/\/installation$/);
    await next();
    await remembered;
  });

  await test.step('leave, and resume at the same step', async () => {
    await goToMenu(page, 'Customers');
    await page.goto(`/customers?q=${tag}`);
    await expect(tableRows(page)).toHaveCount(1);
    await page.getByRole('link', { name: 'Resume' }).click();
    await onStep('Cameras');
  });

  await test.step('import, and complete', async () => {
    await page.getByRole('button', { name: 'Import' }).click();
    await dialog.getByLabel('File to import').setInputFiles(sixtyCameras(tag));
    await dialog.getByRole('button', { name: 'Import 60 devices' }).click();
    await expect(dialog).toBeHidden();
    await next();
    await page.getByRole('button', { name: 'Installation Complete' }).click();
    await expect(page.getByRole('button', { name: 'Resend invitation' })).toBeVisible();
    await expect(heading(page).locator('..')).toContainText('Invite Pending');
  });

  await activateFromMail(page, email, { consent: true });
  await expect(heading(page).locator('..')).toHaveText(`${name}CompleteHealth monitoring`);
  await expect(page.getByText('60 of 60 online')).toBeVisible();
});

test('without consent the dealer sees Restricted Access, until the customer gives it', async ({
  page,
}) => {
  await openAs(page, '/dashboard');
  const { id, email } = await createCustomer(page);
  await page.goto(`/customers/${id}/install/review`);
  await page.getByRole('button', { name: 'Installation Complete' }).click();

  const customer = await activateFromMail(page, email, { consent: false });
  await expect(heading(page).locator('..')).toContainText('Restricted Access');
  await expect(page.getByText("you can't monitor health or install updates")).toBeVisible();

  await customer.getByRole('link', { name: 'Health monitoring' }).click();
  await customer.getByRole('button', { name: 'Allow monitoring' }).click();
  await expect(heading(page).locator('..')).toContainText('Health monitoring');
});
