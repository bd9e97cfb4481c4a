import { expect } from 'playwright/test';
import type { Page } from 'playwright/test';

/** Without a reload: the portal reads the browser's language again when its colour scheme changes. */
async function setBrowserLanguage(page: Page, language: string): Promise<void> {
  const isDark = await page.evaluate((value) => {
    Object.defineProperty(navigator, 'language', { value, configurable: true });
    return matchMedia('(prefers-color-scheme: dark)').matches;
  }, language);
  await page.emulateMedia({ colorScheme: isDark ? 'light' : 'dark' });
  await page.waitForFunction((value) => document.documentElement.lang === value, language);
}

/** Labels with English words and no Chinese, other than addresses and names that the page shows. */
const englishLabels = (page: Page): Promise<string[]> =>
  page.evaluate(() => {
    const shown = document.body.textContent;
    const labels = ['aria-label', 'aria-valuetext', 'alt', 'title'].flatMap((attribute) =>
      [...document.body.querySelectorAll(`[${attribute}]`)]
        .filter((element) => !element.closest('[aria-hidden=true]'))
        .map((element) => element.getAttribute(attribute) ?? ''),
    );
    return [...new Set(labels)].filter(
      (label) =>
        /[a-z]{3}/.test(label) &&
        !/\p{Script=Han}|@/u.test(label) &&
        !label.split('\n').every((line) => shown.includes(line)),
    );
  });

/** Turns the page to Chinese, checks what a screen reader would say and anything more, and turns it back. */
export async function expectChineseLabels(
  page: Page,
  name: string,
  checkMore?: () => Promise<void>,
): Promise<void> {
  await setBrowserLanguage(page, 'zh-CN');
  await expect
    .configure({ soft: true })
    .poll(() => englishLabels(page), { message: `${name}, in Chinese`, intervals: [50, 100] })
    .toEqual([]);
  await checkMore?.();
  await setBrowserLanguage(page, 'en-US');
}
