import type { Page, Request } from 'playwright';
import { openAs } from '../../support/actions';
import { withBrowser } from '../browser';
import type { Scenario } from '../figure';
import { IS_AT_REST, reportAll, untilTrue, withFleet } from '../load/fleet';

const DASHBOARDS = 8;
const BRIDGES = 300;
const SECONDS = 15;

function watchReads(page: Page): { total: number; mostAtOnce: number } {
  const reads = { total: 0, mostAtOnce: 0 };
  const inFlight = new Set<Request>();
  page.on('request', (request) => {
    if (!request.url().endsWith('/dealer-management/dashboard')) return;
    reads.total++;
    reads.mostAtOnce = Math.max(reads.mostAtOnce, inFlight.add(request).size);
  });
  page.on('response', (response) => inFlight.delete(response.request()));
  page.on('requestfailed', (request) => inFlight.delete(request));
  return reads;
}

/** Open dashboards, while their dealer's devices change twenty times a second. */
const scenario: Scenario = () =>
  withFleet({ bridges: BRIDGES, online: false }, (postgres) =>
    withBrowser(
      async (newPage, { url }) => {
        await untilTrue(postgres, IS_AT_REST);
        const pages: Page[] = [];
        while (pages.length < DASHBOARDS) {
          const page = await newPage();
          const firstRead = page.waitForResponse('**/dealer-management/dashboard');
          await openAs(page, '/dashboard');
          await firstRead;
          pages.push(page);
        }

        const watched = pages.map(watchReads);
        const start = performance.now();
        await reportAll(url, BRIDGES, 1, SECONDS * 1000);
        const seconds = (performance.now() - start) / 1000;
        const totals = watched.map(({ total }) => total);
        if (totals.includes(0)) throw new Error('A dashboard never read its figures again.');
        return [
          {
            name: `Reads of ${DASHBOARDS} dashboards in ${seconds.toFixed(0)} s`,
            value: totals.reduce((sum, total) => sum + total),
            unit: '',
          },
          {
            name: 'Reads a second, of the busiest',
            value: Math.max(...totals) / seconds,
            unit: '',
            target: 1,
          },
          {
            name: 'Most in flight at once, for one',
            value: Math.max(...watched.map(({ mostAtOnce }) => mostAtOnce)),
            unit: '',
            target: 1,
          },
        ];
      },
      { DEMO: '1', DEMO_SIMULATOR: '0', DATABASE_URL: postgres.url },
    ),
  );

export default scenario;
