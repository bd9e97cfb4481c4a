import type { Page } from 'playwright';

interface Request {
  name: string;
  startTime: number;
  responseEnd: number;
  encodedBodySize: number;
}

export interface Load {
  /** From the start of the navigation to the frame that shows the content. */
  readyAt: number;
  requests: Request[];
}

/** Runs in the page, so that the times don't include Playwright's own polling. */
const watcherOf = (selectors: string[]): string => `
  window.shown = Object.fromEntries(${JSON.stringify(selectors)}.map((selector) => [
    selector,
    new Promise((resolve) => {
      const look = () => {
        if (!document.querySelector(selector)) return requestAnimationFrame(look);
        const requests = ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type));
        setTimeout(() => resolve({ readyAt: performance.now(), requests: requests.map((entry) => entry.toJSON()) }));
      };
      requestAnimationFrame(look);
    }),
  ]));
  addEventListener('keydown', ({ timeStamp }) => (window.lastKeyAt = timeStamp), true);`;

/** From the next navigation on, notes when each of these first shows. */
export async function watchFor(page: Page, ...selectors: string[]): Promise<void> {
  await page.addInitScript(watcherOf(selectors));
}

export const whenShown = (page: Page, selector: string): Promise<Load> =>
  page.evaluate(`window.shown[${JSON.stringify(selector)}]`);

export const lastKeyAt = (page: Page): Promise<number> => page.evaluate('window.lastKeyAt');

/** The longest run of requests in which each was made only after the one before had been answered. */
export function longestSequence({ requests }: Load): number {
  const [page, ...others] = requests;
  const depths = new Map<Request, number>();
  for (const request of others.toSorted((a, b) => a.startTime - b.startTime)) {
    const before = [...depths].filter(([earlier]) => earlier.responseEnd <= request.startTime);
    depths.set(request, 1 + Math.max(0, ...before.map(([, depth]) => depth)));
  }
  return Number(page !== undefined) + Math.max(...depths.values());
}

export const bytesOf = ({ requests }: Load): number =>
  requests
    .filter(({ name }) => /\.(js|css)$/.test(name))
    .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
