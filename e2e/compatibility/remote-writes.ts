import { links } from '@portal/shared-contracts/routes';
import type { RemoteName } from '@portal/shared-contracts/routes';
import { expect } from 'playwright/test';
import type { Locator, Page } from 'playwright/test';
import { heading, tableRows } from '../support/actions';

interface RemoteWrite {
  path: string;
  /** Changes something on that screen, and checks that the gateway has it. */
  write: (page: Page) => Promise<void>;
}

const click = (within: Page | Locator, name: string): Promise<void> =>
  within.getByRole('button', { name, exact: true }).first().click();

async function fill(within: Page | Locator, fields: Record<string, string>): Promise<void> {
  for (const [label, text] of Object.entries(fields)) {
    const field = within.getByLabel(label, { exact: true });
    await field.click();
    await field.fill(text);
  }
}

/** These use the wording of the released remotes, and not today's. */
export const REMOTE_WRITES: Record<RemoteName, RemoteWrite> = {
  'remote-auth': {
    path: links.users(),
    async write(page) {
      await click(page, 'Add technician');
      const dialog = page.getByRole('dialog');
      await fill(dialog, {
        'First name': 'Demo',
        'Last name': 'Newcomer',
        Email: 'newcomer@upgrade.example',
      });
      await dialog.getByLabel('Customer access').click();
      await page.locator('.ant-select-item-option').first().click();
      await dialog.getByLabel('Email').click();
      await click(dialog, 'Send invitation');
      await expect(tableRows(page).filter({ hasText: 'newcomer@upgrade.example' })).toBeVisible();
    },
  },
  'remote-discover': {
    path: links.discover(),
    async write(page) {
      await click(page, 'Register a deal');
      const dialog = page.getByRole('dialog');
      await fill(dialog, {
        Company: 'Upgrade Bakery',
        Contact: 'Front office',
        Email: 'front@upgrade.example',
        Cameras: '20',
        'Expected close': '2099-01-01',
      });
      await page.keyboard.press('Tab');
      await click(dialog, 'Register a deal');
      await expect(tableRows(page).filter({ hasText: 'Upgrade Bakery' })).toBeVisible();
    },
  },
  'remote-customers': {
    path: links.customers(),
    async write(page) {
      await expect(page.getByText('Alder Creek Dental')).toBeVisible();
      await page.getByRole('link', { name: 'New customer' }).click();
      await fill(page, {
        'Account name': 'Upgrade Florist',
        'Primary contact': 'Test Owner',
        Email: 'florist@upgrade.example',
      });
      await click(page, 'Save and continue');
      await expect(page.getByRole('button', { name: 'Add site' })).toBeVisible();

      // Today's demo has kinds of device and status that a released remote may not know.
      await page.goto(`${links.devices()}?q=Demo site agent`);
      await tableRows(page)
        .getByRole('link', { name: 'Demo site agent', exact: true })
        .first()
        .click();
      await expect(heading(page)).toHaveText('Demo site agent');
    },
  },
  'remote-alerts': {
    path: links.alerts(),
    async write(page) {
      await tableRows(page).locator('a[href^="/alerts/"]').first().click();
      await click(page, 'Add note');
      const dialog = page.getByRole('dialog');
      await dialog.getByRole('textbox').fill('Noted after the upgrade');
      await click(dialog, 'Add note');
      await expect(page.getByRole('region', { name: 'Timeline' })).toContainText(
        'Noted after the upgrade',
      );
    },
  },
  'remote-licenses': {
    path: links.licenseStore(),
    async write(page) {
      await click(page, 'Add Core AI, 3 years to the cart');
      await click(page, 'Check out');
      await page.getByRole('button', { name: /^Pay / }).click();
      await expect(page.getByText('Paid. The licenses were added to your pool.')).toBeVisible();
    },
  },
  'remote-revenue': {
    path: links.promotionCodes(),
    async write(page) {
      await page.getByRole('link', { name: 'Create promotion code' }).click();
      await page.getByLabel('Code', { exact: true }).fill('UPGRADE');
      await page.getByLabel('Amount off each payment').fill('5');
      await click(page, 'Create code');
      await expect(tableRows(page).filter({ hasText: 'UPGRADE' })).toBeVisible();
    },
  },
};
