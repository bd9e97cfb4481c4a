import path from 'node:path';
import { run } from '../processes';
import { ROOT, setting } from '../project';

type Environment = Record<string, string>;

/**
 * Whether `npm run test:full` follows `npm test`, as in .ci/run. The gateway's tests then run only
 * on PostgreSQL, and the `portal` browser suite joins the others on their portal.
 */
export const isCombinedRun = (): boolean => setting('TEST_COMBINED') === '1';

export const PLAYWRIGHT_CLI = path.join(ROOT, 'e2e/node_modules/playwright/cli.js');

/** Runs a tool from the root's node_modules, and shows its output only if it fails. */
export const tool = (file: string, ...args: string[]): Promise<string> =>
  run(process.execPath, [path.join(ROOT, 'node_modules', file), ...args]);

export const jest = (args: string[], env: Environment = {}): Promise<string> =>
  run('npm', ['run', '--silent', 'jest', '--', ...args], { stdio: 'inherit', env });

export const playwright = (args: string[], env: Environment = {}): Promise<string> =>
  run(process.execPath, [PLAYWRIGHT_CLI, 'test', '--config', 'e2e/playwright.config.ts', ...args], {
    stdio: 'inherit',
    env,
  });
