import { links } from '@portal/shared-contracts/routes';
import { heading, openAs } from '../support/actions';
import { watchConsole } from '../support/inspect';
import { settled } from '../support/screens';
import { expect, test } from '../support/test';

const firstCustomerLink = (page) => page.getByRole('link', { name: 'Add your first customer' });

test('a dealer with no data is led to the first customer wherever that is the next step', async ({
  page,
}) => {
  await openAs(page, links.home(), { tpp: 'TP1357913' });
  const consoleErrors = watchConsole(page);
  for (const link of [
    links.discover,
    links.trials,
    links.dashboard,
    links.customers,
    links.sites,
    links.devices,
    links.upgrades,
    links.alerts,
    links.maintenanceWindows,
    links.healthReport,
    links.subscriptionPlans,
    links.licenseRequests,
    links.licenseAssignment,
    links.users,
  ]) {
    await page.goto(link());
    await expect(firstCustomerLink(page), link()).toBeVisible();
  }
  await firstCustomerLink(page).click();
  await expect(heading(page)).toHaveText('New customer');
  expect(consoleErrors).toEqual([]);
});

test('a dealer who has a customer is not asked for a first one', async ({ page }) => {
  const counted = page.waitForResponse(/\/customers\?limit=1$/);
  await openAs(page, links.maintenanceWindows(), { tpp: 'TP2468024' });
  await (await counted).finished();
  await settled(page);
  await expect(page.getByText('No maintenance windows')).toBeVisible();
  await expect(firstCustomerLink(page)).toBeHidden();
});
