import { goToMenu, heading, openAs, submitLogin, tableRows } from '../support/actions';
import { createCustomer, newAccount, post } from '../support/customers';
import { expect, test } from '../support/test';

const KEPT = 'What you typed is kept';

/** Ends the session at the gateway, unknown to the page. */
async function endSession(page) {
  await page.context().clearCookies();
}

async function startAddingSite(page) {
  await openAs(page, '/dashboard');
  const { id } = await createCustomer(page);
  await page.goto(`/customers/${id}`);
  await page.getByRole('button', { name: 'Add site' }).first().click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Site name').fill('Loading dock 北');
  return { dialog, path: `/customers/${id}` };
}

test('offline, a form keeps its input, and saves it once the browser is back', async ({
  page,
  context,
}) => {
  const { dialog } = await startAddingSite(page);

  await context.setOffline(true);
  await expect(page.getByText("You're offline")).toBeVisible();
  await dialog.getByLabel('Site name').press('Enter');
  await expect(dialog.getByRole('alert')).toContainText("The portal can't be reached");
  await expect(dialog.getByLabel('Site name')).toHaveValue('Loading dock 北');

  await context.setOffline(false);
  await expect(page.getByText("You're offline")).toBeHidden();
  await dialog.getByLabel('Site name').press('Enter');
  await expect(dialog).toBeHidden();
  await expect(page.getByText('Loading dock 北')).toHaveCount(1);
});

test('saving again after a lost reply adds the site once', async ({ page }) => {
  const { dialog } = await startAddingSite(page);
  const loseReply = async (route) => {
    await route.fetch();
    await route.abort();
  };
  await page.route('**/customers/*/sites', loseReply, { times: 1 });
  await dialog.getByLabel('Site name').press('Enter');
  await expect(dialog.getByRole('alert')).toContainText("The portal can't be reached");

  await dialog.getByLabel('Site name').press('Enter');
  await expect(dialog).toBeHidden();
  await expect(page.getByText('Loading dock 北')).toHaveCount(1);
});

test('what was typed outlasts visits to the status page and to Forgot password', async ({
  page,
  context,
}) => {
  const { dialog } = await startAddingSite(page);
  await endSession(page);
  await dialog.getByLabel('Site name').press('Enter');
  await page.getByRole('link', { name: 'System status' }).click();
  await page.getByRole('link', { name: 'Back to sign-in' }).click();
  const opened = context.waitForEvent('page');
  await page.getByRole('link', { name: 'Forgot password?' }).click();
  await (await opened).close();

  await submitLogin(page);
  await expect(dialog.getByLabel('Site name')).toHaveValue('Loading dock 北');
});

test('a screen that was asked for offline loads by itself once the browser is back', async ({
  page,
  context,
}) => {
  await openAs(page, '/customers');
  await expect(tableRows(page).first()).toBeVisible();

  await context.setOffline(true);
  await goToMenu(page, 'Device Health Alerts');
  await expect(heading(page)).toHaveText("This part of the portal can't be loaded");

  await context.setOffline(false);
  await expect(heading(page)).toHaveText('Device Health Alerts');
  await expect(tableRows(page).first()).toBeVisible();
});

test('a session that ends in a dialog leads to sign-in, and back to what was typed', async ({
  page,
}) => {
  await page.clock.install();
  const { dialog, path } = await startAddingSite(page);

  await endSession(page);
  await dialog.getByLabel('Site name').press('Enter');
  await expect(heading(page)).toHaveText('Sign in');
  await expect(page).toHaveURL(`/login?redirect=${encodeURIComponent(path)}`);
  await expect(page.getByText(KEPT)).toBeVisible();
  await expect(dialog).toBeHidden();

  // Longer than the cache keeps a read that nothing shows.
  await page.clock.fastForward('10:00');
  await submitLogin(page);
  await expect(dialog.getByLabel('Site name')).toHaveValue('Loading dock 北');
  await dialog.getByLabel('Site name').press('Enter');
  await expect(dialog).toBeHidden();
  await expect(page.getByText('Loading dock 北')).toHaveCount(1);
});

test('a form that comes back after a sign-in is still guarded, and is never shown to another user', async ({
  page,
}) => {
  const name = page.getByLabel('First name').first();
  async function interrupt() {
    await endSession(page);
    await name.press('Enter');
    await expect(page.getByText(KEPT)).toBeVisible();
  }
  await openAs(page, '/user/profile');
  await name.fill('Half-typed');

  await interrupt();
  await submitLogin(page);
  await expect(name).toHaveValue('Half-typed');
  await goToMenu(page, 'Customers');
  await page.getByRole('button', { name: 'Stay' }).click();

  await interrupt();
  await submitLogin(page, { username: 'tech' });
  await expect(heading(page)).toHaveText('Profile');
  await expect(name).not.toHaveValue('Half-typed');
});

test('a list stays live after the tab has been through another remote', async ({ page }) => {
  await openAs(page, '/alerts');
  await expect(tableRows(page).first()).toBeVisible();
  await goToMenu(page, 'Customers');
  await page.getByRole('searchbox').fill('Turns up live');
  await expect(page.getByText('Nothing matches')).toBeVisible();

  await post(page, 'customers', { ...newAccount(), name: 'Turns up live', contact_name: 'Owner' });
  await expect(tableRows(page)).toContainText(['Turns up live']);
});
