import { ensureChromium } from '../checks/chromium';
import { run } from '../processes';
import build from './build';

/** Runs every scenario in e2e/bench/scenarios, or those named. */
export default async function bench(scenarios: string[]): Promise<void> {
  await ensureChromium();
  await build([]);
  await run(
    process.execPath,
    ['--require', require.resolve('tsx/cjs'), 'e2e/bench/run.ts', ...scenarios],
    { stdio: 'inherit' },
  );
}
