import { rmSync } from 'node:fs';
import { startPortal, temporaryDirectory } from '../../support/portal';
import { percentile } from '../figure';
import type { Figure } from '../figure';

const RESTARTS = 3;

async function secondsToStart(dataDir: string): Promise<number> {
  const start = performance.now();
  const portal = await startPortal({ DATA_DIR: dataDir });
  const seconds = (performance.now() - start) / 1000;
  await portal.stop();
  return seconds;
}

export default async function start(): Promise<Figure[]> {
  const dataDir = temporaryDirectory();
  try {
    const first = await secondsToStart(dataDir);
    const again: number[] = [];
    while (again.length < RESTARTS) again.push(await secondsToStart(dataDir));
    return [
      { name: 'Start with everything built and no data yet', value: first, unit: 's' },
      { name: 'Start with nothing changed', value: percentile(again, 50), unit: 's', target: 10 },
    ];
  } finally {
    rmSync(dataDir, { recursive: true, force: true });
  }
}
