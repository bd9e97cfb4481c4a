import { randomUUID } from 'node:crypto';
import { expect } from 'playwright/test';
import type { Page } from 'playwright/test';
import { linkMailedTo } from './actions';

export interface TestCustomer {
  id: string;
  name: string;
  email: string;
  siteId: string;
}

/** A name and an email that no other test has. The name sorts after the demo's first page. */
export function newAccount(): Pick<TestCustomer, 'name' | 'email'> {
  const tag = randomUUID().slice(0, 8);
  return { name: `Test Shop ${tag}`, email: `${tag}@shop.example` };
}

/** Calls the gateway as the user who is signed in on the page. */
export async function post(page: Page, path: string, data: object = {}): Promise<{ id: string }> {
  const reply = await page.request.post(`/cf/v1/dealer-management/${path}`, { data });
  await expect(reply).toBeOK();
  return ((await reply.json()) as { ret: { id: string } }).ret;
}

/** An installation in progress, with one site. */
export async function createCustomer(page: Page): Promise<TestCustomer> {
  const account = newAccount();
  const { id } = await post(page, 'customers', { ...account, contact_name: 'Test Owner' });
  const site = await post(page, `customers/${id}/sites`, { name: 'Shop', timezone: 'UTC' });
  return { ...account, id, siteId: site.id };
}

/** Follows the invitation in the customer's own browser, and returns it on their home page. */
export async function activateFromMail(
  dealer: Page,
  email: string,
  { consent }: { consent: boolean },
): Promise<Page> {
  const link = await linkMailedTo(dealer, email, /activate/);
  const browser = dealer.context().browser();
  if (!browser) throw new Error('The page has no browser');
  const page = await browser.newPage();
  dealer.once('close', () => void page.close());

  await page.goto(link);
  await page.getByRole('checkbox', { name: /monitor the health/ }).setChecked(consent);
  await page.getByRole('button', { name: 'Activate account' }).click();
  await expect(page.getByText('Your account is active.')).toBeVisible();
  return page;
}
