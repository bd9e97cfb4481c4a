import path from 'node:path';
import { ReleaseStore } from '@portal/tooling/releases/store';
import { openAs } from '../../support/actions';
import { asNewVersion, buildFixture } from '../../support/fixture-remote';
import { withBrowser } from '../browser';
import { percentile } from '../figure';
import type { Figure } from '../figure';

const WARM_UP_SWAPS = 5;
const SWAPS = 30;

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
    async function heapKilobytes(): Promise<number> {
      await devTools.send('HeapProfiler.collectGarbage');
      return (await devTools.send('Runtime.getHeapUsage')).usedSize / 1000;
    }

    await openAs(page, '/discover');
    for (let done = 0; done < WARM_UP_SWAPS; done++) await timeOneSwap();
    const heapBefore = await heapKilobytes();
    const times: number[] = [];
    while (times.length < SWAPS) times.push(await timeOneSwap());

    return [
      {
        name: 'From the flip to the new version on screen, median',
        value: percentile(times, 50),
        unit: 'ms',
      },
      { name: `The slowest of ${SWAPS}`, value: Math.max(...times), unit: 'ms', target: 3000 },
      {
        name: 'Heap growth for each swap',
        value: ((await heapKilobytes()) - heapBefore) / SWAPS,
        unit: 'kB',
        target: 100,
      },
    ];
  });
}
