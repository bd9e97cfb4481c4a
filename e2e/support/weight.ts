import type { Page } from 'playwright/test';
import { heading, openAs, tableRows } from './actions';

/** Brotli kB of JavaScript and CSS on a cold cache. The tests fail above these. */
export const WEIGHT_LIMITS = { login: 260, list: 330, remote: 22 };

/** One page of each remote that needs a sign-in. */
export const REMOTE_PAGES = {
  'remote-customers': '/customers',
  'remote-alerts': '/alerts',
  'remote-licenses': '/license/orders/usage',
  'remote-revenue': '/revenue/subscription',
  'remote-discover': '/discover',
};

/** What the page has fetched so far, as sent over the wire. */
function kilobytes(page: Page, below = '/'): Promise<number> {
  return page.evaluate((prefix) => {
    const files = (performance.getEntriesByType('resource') as PerformanceResourceTiming[]).filter(
      ({ name }) => /\.(js|css)$/.test(name) && new URL(name).pathname.startsWith(prefix),
    );
    const sizes = new Map(files.map((file) => [file.name, file.encodedBodySize]));
    return [...sizes.values()].reduce((sum, size) => sum + size, 0) / 1000;
  }, below);
}

export async function weighLogin(page: Page): Promise<number> {
  await page.goto('/login');
  await page.locator('#password').waitFor();
  return kilobytes(page);
}

export async function weighList(page: Page, path: string): Promise<number> {
  await openAs(page, path);
  await tableRows(page).first().waitFor();
  return kilobytes(page);
}

export async function weighRemote(page: Page, remote: string, path: string): Promise<number> {
  await openAs(page, path);
  await heading(page).waitFor();
  return kilobytes(page, `/remotes/${remote}/`);
}
