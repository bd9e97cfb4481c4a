import { findChromium } from '@portal/tooling/checks/chromium';
import { chromium } from 'playwright';
import type { Page } from 'playwright';
import { startPortal } from '../support/portal';
import type { Portal } from '../support/portal';

/** Gives `measure` a portal of its own, and pages that each start with a cold cache. */
export async function withBrowser<Result>(
  measure: (newPage: (locale?: string) => Promise<Page>, portal: Portal) => Promise<Result>,
  settings?: Record<string, string>,
): Promise<Result> {
  const portal = await startPortal(settings);
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    return await measure(
      (locale = 'en-US') =>
        browser.newPage({
          baseURL: portal.url,
          locale,
          viewport: { width: 1440, height: 900 },
        }),
      portal,
    );
  } finally {
    await browser.close();
    await portal.stop();
  }
}
