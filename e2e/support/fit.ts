import type { Page } from 'playwright/test';

/** Linux's usual fallback, or else Verdana. Each is about a sixth wider than Inter. */
export const useWideFont = (page: Page): Promise<void> =>
  page.evaluate(() =>
    document.documentElement.style.setProperty('--font', "'DejaVu Sans', Verdana, sans-serif"),
  );

/** The main figures and actions that a table has scrolled out of view, or covered. */
export const hiddenEssentials = (page: Page): Promise<string[]> =>
  page.locator('tbody td[data-essential=true]').evaluateAll((cells) =>
    cells
      .filter((cell) => {
        const frame = cell.closest('table')?.parentElement?.getBoundingClientRect();
        const last = cell.parentElement?.lastElementChild;
        const edge = last === cell ? frame?.right : last?.getBoundingClientRect().left;
        return cell.getBoundingClientRect().right > Math.min(edge ?? 0, frame?.right ?? 0) + 1;
      })
      .map((cell) => cell.outerHTML),
  );

/** How far the widest table reaches beyond its frame. */
export const tableOverflow = (page: Page): Promise<number> =>
  page
    .locator('div:has(> table)')
    .evaluateAll((frames) => Math.max(...frames.map((box) => box.scrollWidth - box.clientWidth)));
