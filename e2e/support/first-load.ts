import type { Locator, Page } from 'playwright/test';
import { PASSWORD } from './actions';

export const prerendered = (page: Page): Locator => page.locator('#prerendered');

export const scriptedForm = (page: Page): Locator => page.locator('[data-remote] form');

/** Keeps these requests waiting until the returned function is called. */
export async function holdRequests(page: Page, pattern: string): Promise<() => void> {
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

/** By keyboard alone, from the field that has the focus when the page opens. */
export async function typeLogin(page: Page, password = PASSWORD): Promise<void> {
  await page.locator('#tpp:focus').waitFor();
  for (const text of ['1234567', 'admin']) {
    await page.keyboard.insertText(text);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.insertText(password);
}
