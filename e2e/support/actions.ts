import { expect } from 'playwright/test';
import type { APIRequestContext, Locator, Page } from 'playwright/test';

export const PASSWORD = 'DemoPortal#1';

export interface User {
  username?: string;
  tpp?: string;
  password?: string;
}

/** Fills in the sign-in form that is on screen, in either language. */
export async function submitLogin(
  page: Page,
  { username = 'admin', tpp = 'TP1234567', password = PASSWORD }: User = {},
): Promise<void> {
  await page.locator('#tpp').fill(tpp);
  await page.locator('#username').fill(username);
  await page.locator('#password').fill(password);
  await page.keyboard.press('Enter');
}

/** Signs the browser in without going through the form, and without loading any of the portal. */
export async function signIn(
  page: Page,
  { username = 'admin', tpp = 'TP1234567', password = PASSWORD }: User = {},
): Promise<void> {
  const reply = await page.request.post('/auth/', { data: { tpp, username, password } });
  const { token, expire } = ((await reply.json()) as { ret: { token: string; expire: number } })
    .ret;
  const { sub: id, role } = JSON.parse(
    Buffer.from(token.split('.')[1] ?? '', 'base64url').toString(),
  ) as { sub: string; role: string };
  await page.goto('/healthz');
  await page.evaluate(
    (info) => localStorage.setItem('portal.session', info),
    JSON.stringify({ id, username, role, expire }),
  );
}

export async function openAs(page: Page, path: string, user?: User): Promise<void> {
  await signIn(page, user);
  await page.goto(path, { waitUntil: 'commit' });
}

export const menu = (page: Page): Locator =>
  page.getByRole('navigation', { name: /Main menu|主菜单/ });

/** Follows a menu entry, opening the groups that lead to it. */
export async function goToMenu(page: Page, ...labels: string[]): Promise<void> {
  for (const label of labels.slice(0, -1)) {
    const group = menu(page).getByRole('button', { name: label });
    if ((await group.getAttribute('aria-expanded')) === 'false') await group.click();
  }
  await menu(page)
    .getByRole('link', { name: labels.at(-1) })
    .click();
}

export async function openProfilePopup(page: Page): Promise<Locator> {
  await page.locator('aside button[popovertarget]').click();
  return page.getByRole('dialog', { name: /Account|账户/ });
}

export async function choose(
  page: Page,
  select: string,
  option: string,
  within: Page | Locator = page,
): Promise<void> {
  await within.getByRole('combobox', { name: select, exact: true }).click();
  await page.locator('.ant-select-dropdown:visible').getByText(option, { exact: true }).click();
}

export const heading = (page: Page): Locator => page.getByRole('heading', { level: 1 });

export const tableRows = (page: Page): Locator => page.locator('tbody tr[data-row-key]');

/** The first link in the newest mail to the recipient, from the demo's outbox. */
export const linkMailedTo = (page: Page, recipient: string, matching = /./): Promise<string> =>
  linkInOutbox(page.request, process.env.PORTAL_OUTBOX_URL ?? '', recipient, matching);

export async function linkInOutbox(
  request: APIRequestContext,
  outboxUrl: string,
  recipient: string,
  matching = /./,
): Promise<string> {
  let link: string | undefined;
  await expect(async () => {
    const reply = await request.get(`${outboxUrl}&to=${encodeURIComponent(recipient)}`);
    const outbox = await reply.text();
    link = [...outbox.matchAll(/href="(http[^"]+)"/g)]
      .map(([, href = '']) => href.replaceAll('&#38;', '&'))
      .find((href) => matching.test(href));
    expect(link).toBeDefined();
  }).toPass({ timeout: 30_000 });
  return link ?? '';
}
