import pLimit from 'p-limit';
import { ensureChromium } from '../checks/chromium';
import { isCombinedRun, jest, playwright, tool } from '../checks/suites';
import { withTimeSummary } from '../checks/timings';
import { run } from '../processes';
import build from './build';

const NODE_SIDE = ['gateway', 'site-agent', 'tooling', 'e2e'];

const lint = (...args: string[]): Promise<string> =>
  tool('eslint/bin/eslint.js', '--max-warnings=0', ...args);

const CHECKS: Record<string, () => Promise<unknown>> = {
  // In two halves, each of which loads only its own TypeScript project.
  "Linting the browser's code": () =>
    lint(...NODE_SIDE.flatMap((folder) => ['--ignore-pattern', `${folder}/`])),
  "Linting Node's code": () => lint(...NODE_SIDE),
  "Checking the browser's types": () => tool('typescript/bin/tsc', '--project', 'tsconfig.json'),
  "Checking Node's types": () => tool('typescript/bin/tsc', '--project', 'tsconfig.node.json'),
  'Checking the API reports': () =>
    run(process.execPath, ['tooling/run.mjs', 'api-report', '--check']),
  'Checking the declared keys': () => run(process.execPath, ['tooling/run.mjs', 'keys', '--check']),
  'Checking which way imports go': () =>
    tool(
      'dependency-cruiser/bin/dependency-cruise.mjs',
      '--output-type',
      'err-long',
      '*/src/**/*.{ts,tsx}',
    ),
  'Looking for unused code': () => tool('knip/bin/knip.js', '--no-progress'),
  'Checking the format': () => tool('prettier/bin/prettier.cjs', '--check', '--cache', '.'),
};

export default async function test(): Promise<void> {
  await ensureChromium();
  await withTimeSummary(async (timed) => {
    const limit = pLimit(2);
    await Promise.all(Object.entries(CHECKS).map(([label, check]) => limit(timed, label, check)));
    await timed('Running jest', () => jest(isCombinedRun() ? ['--ignoreProjects', 'gateway'] : []));
    await timed('Building', () => build([]));
    if (isCombinedRun())
      console.log("The gateway's tests and the browser tests are left to npm run test:full.");
    else await timed('Testing in the browser', () => playwright(['--project', 'portal']));
  });
}
