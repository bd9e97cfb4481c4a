import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { AxeBuilder } from '@axe-core/playwright';
import { expect } from 'playwright/test';
import type { Page } from 'playwright/test';
import { expectChineseLabels } from './chinese';
import { hiddenEssentials, useWideFont } from './fit';
import { settled } from './screens';

const AXE_SOURCE = readFileSync(
  createRequire(require.resolve('@axe-core/playwright')).resolve('axe-core/axe.min.js'),
  'utf8',
);
const WIDE = { width: 1440, height: 900 };
const LAPTOP = { width: 1280, height: 800 };
const PHONE = { width: 375, height: 812 };
/** A long list repeats itself, and takes most of axe's time. */
const LATER_ROWS = ':is(tbody > tr, main ul[aria-label] > li):nth-child(n + 9)';

async function show(page: Page, size: typeof WIDE, colorScheme: 'light' | 'dark'): Promise<void> {
  await page.setViewportSize(size);
  await page.emulateMedia({ colorScheme });
  // Colours are read only once the change has been drawn and has stopped moving.
  await page.evaluate(async () => {
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
  });
  await settled(page);
}

async function expectNoViolations(axe: AxeBuilder, look: string): Promise<void> {
  const { violations } = await axe.analyze();
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
  expect.soft(serious, look).toEqual([]);
}

/** How far the page, or an open dialog, reaches beyond the window's width. */
const sidewaysOverflow = (page: Page): Promise<number> =>
  page.evaluate(() =>
    Math.max(
      ...[...document.querySelectorAll('html, .ant-modal-wrap')].map(
        (box) => box.scrollWidth - box.clientWidth,
      ),
    ),
  );

/** Checks a screen, or one part of it: wide in light, on a laptop in dark, on a phone, and in Chinese. */
export async function inspect(page: Page, name: string, part = 'html'): Promise<void> {
  // Left to itself, the builder sends the library twice for each run, and opens a second page.
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(AXE_SOURCE);
  const axe = (): AxeBuilder =>
    new AxeBuilder({ page, axeSource: ';' })
      .setLegacyMode()
      .include(part)
      .exclude(LATER_ROWS)
      .options({ resultTypes: ['violations'] });

  await show(page, WIDE, 'light');
  await expectNoViolations(axe(), `${name}, light`);
  await useWideFont(page);
  await show(page, LAPTOP, 'dark');
  expect.soft(await hiddenEssentials(page), `${name} hides these at 1280 px`).toEqual([]);
  await expectNoViolations(
    axe().withRules(['color-contrast', 'link-in-text-block']),
    `${name}, dark`,
  );
  await show(page, PHONE, 'dark');
  expect.soft(await sidewaysOverflow(page), `${name} overflows on a phone`).toBe(0);
  await expectNoViolations(axe().disableRules('color-contrast'), `${name}, on a phone`);
  await page.setViewportSize(WIDE);
  // The gateway's own pages have an address for each language.
  if ((await page.locator('[data-remote]').count()) === 0) return;
  await expectChineseLabels(page, name, async () => {
    await page.setViewportSize(PHONE);
    await expect
      .configure({ soft: true })
      .poll(() => sidewaysOverflow(page), {
        message: `${name} overflows in Chinese`,
        intervals: [50, 100],
      })
      .toBe(0);
    await page.setViewportSize(WIDE);
  });
}

/** Collects what the page writes to the console as an error, from now on. */
export function watchConsole(page: Page): string[] {
  const errors: string[] = [];
  page.on('console', (message) => {
    const { url } = message.location();
    // Signing in for a test passes through /healthz, which as JSON names no icon.
    if (message.type() === 'error' && !url.endsWith('/favicon.ico'))
      errors.push(`${message.text()} (${url})`);
  });
  return errors;
}
