import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { words } from '@portal/shared-contracts/i18n';
import type { Navigation } from '@portal/shared-contracts/routes';
import { ReleaseStore } from '@portal/tooling/releases/store';
import { menu, openAs } from '../../support/actions';
import { asNewVersion, buildFixture } from '../../support/fixture-remote';
import { withBrowser } from '../browser';
import { percentile } from '../figure';
import type { Figure } from '../figure';

const WARM_UP_SWAPS = 5;
const SWAPS = 30;

/** Gives the fixture's built manifest a navigation of its own. */
function withMenuEntry(label: string): (text: string) => string {
  const navigation: Navigation = {
    paths: [{ path: '/discover', access: 'signedIn' }],
    menu: [{ path: '/discover', label: words(label, label), order: 10, icon: 'Compass' }],
  };
  return (text) =>
    text.replace('"contract":', `"navigation":${JSON.stringify(navigation)},"contract":`);
}

export default async function swap(): Promise<Figure[]> {
  const fixture = await buildFixture();

  return withBrowser(async (newPage, { dataDir }) => {
    const store = new ReleaseStore(path.join(dataDir, 'releases'));
    const page = await newPage();
    const devTools = await page.context().newCDPSession(page);

    async function timeOneSwap(): Promise<number> {
      const build = asNewVersion(fixture, dataDir);
      await store.release(build);
      const flipped = performance.now();
      await page.locator(`[data-version="${build.version}"]`).waitFor();
      return performance.now() - flipped;
    }
    async function timeMenuEntry(): Promise<number> {
      const label = `Entry ${randomUUID()}`;
      await store.release(asNewVersion(fixture, dataDir, withMenuEntry(label)));
      const flipped = performance.now();
      await menu(page).getByText(label).waitFor();
      return performance.now() - flipped;
    }
    async function heapKilobytes(): Promise<number> {
      await devTools.send('HeapProfiler.collectGarbage');
      return (await devTools.send('Runtime.getHeapUsage')).usedSize / 1000;
    }

    await openAs(page, '/discover');
    for (let done = 0; done < WARM_UP_SWAPS; done++) await timeOneSwap();
    const heapBefore = await heapKilobytes();
    const times: number[] = [];
    while (times.length < SWAPS) times.push(await timeOneSwap());
    const heapGrowth = ((await heapKilobytes()) - heapBefore) / SWAPS;
    const menuTimes: number[] = [];
    while (menuTimes.length < SWAPS) menuTimes.push(await timeMenuEntry());

    return [
      {
        name: 'From the flip to the new version on screen, median',
        value: percentile(times, 50),
        unit: 'ms',
      },
      { name: `The slowest of ${SWAPS}`, value: Math.max(...times), unit: 'ms', target: 3000 },
      {
        name: 'Heap growth for each swap',
        value: heapGrowth,
        unit: 'kB',
        target: 100,
      },
      {
        name: `From the flip to a new menu entry, the slowest of ${SWAPS}`,
        value: Math.max(...menuTimes),
        unit: 'ms',
        target: 1000,
      },
    ];
  });
}
