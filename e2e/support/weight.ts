import type { Page } from 'playwright/test';
import { heading, openAs, tableRows } from './actions';

/** Compressed kB on a cold cache: of the sign-in page's HTML, and of JavaScript and CSS. The tests fail above these. */
export const WEIGHT_LIMITS = { loginPage: 16, login: 260, list: 330, remote: 22 };

/** One page of each remote that needs a sign-in. */
export const REMOTE_PAGES = {
  'remote-customers': '/customers',
  'remote-alerts': '/alerts',
  'remote-licenses': '/license/orders/usage',
  'remote-revenue': '/revenue/subscription',
  'remote-discover': '/discover',
};

/** What the page has asked for until then, as sent over the wire. */
function kilobytes(page: Page, below = '/', until = Infinity): Promise<number> {
  return page.evaluate(
    ([prefix, end]) => {
      const files = (
        performance.getEntriesByType('resource') as PerformanceResourceTiming[]
      ).filter(
        ({ name, startTime }) =>
          /\.(js|css)$/.test(name) && new URL(name).pathname.startsWith(prefix) && startTime < end,
      );
      const sizes = new Map(files.map((file) => [file.name, file.encodedBodySize]));
      return [...sizes.values()].reduce((sum, size) => sum + size, 0) / 1000;
    },
    [below, until] as const,
  );
}

/** The remote's own form sets off the next screen's downloads, which don't count. */
const NOTE_TAKEOVER = `
  window.takenOverAt = new Promise((resolve) =>
    new MutationObserver(() => {
      if (document.querySelector('[data-remote] #password')) resolve(performance.now());
    }).observe(document, { childList: true, subtree: true }),
  );`;

export async function weighLogin(page: Page): Promise<number> {
  await page.addInitScript(NOTE_TAKEOVER);
  await page.goto('/login');
  return kilobytes(page, '/', await page.evaluate<number>('window.takenOverAt'));
}

/** The gzipped HTML, which is all that the sign-in form needs in order to show. */
export async function weighLoginPage(page: Page): Promise<number> {
  const reply = await page.goto('/login');
  return ((await reply?.request().sizes())?.responseBodySize ?? NaN) / 1000;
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
