import { existsSync } from 'node:fs';
import { chromium } from 'playwright';
import { CommandError } from '../command-error';
import { findProgram } from '../find-program';
import { run } from '../processes';
import { setting } from '../project';
import { PLAYWRIGHT_CLI } from './suites';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const DOWNLOAD = { env: { PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT: '5000' }, timeout: 120_000 };

export function findChromium(): string | undefined {
  const chosen = setting('CHROMIUM_PATH');
  if (chosen && !existsSync(chosen))
    throw new CommandError(`CHROMIUM_PATH is ${chosen}, and there is no such file.`);
  return chosen ?? findProgram(NAMES) ?? [chromium.executablePath()].find(existsSync);
}

/** The headless shell needs about 40% less processor time, but shows no notifications. */
export function findLightChromium(): string | undefined {
  const shell = setting('CHROMIUM_PATH') ? undefined : findProgram(['chromium-headless-shell']);
  return shell ?? findChromium();
}

async function tryToInstall(
  announcement: string,
  install: () => Promise<unknown>,
): Promise<string | undefined> {
  console.log(announcement);
  await install().catch(() => console.log("That didn't work."));
  return findChromium();
}

export async function ensureChromium(): Promise<string> {
  let found = findChromium();
  found ??= await tryToInstall("Chromium isn't installed. Trying Playwright's download…", () =>
    run(process.execPath, [PLAYWRIGHT_CLI, 'install', '--no-shell', 'chromium'], DOWNLOAD),
  );
  if (process.getuid?.() === 0 && findProgram(['apt-get'])) {
    found ??= await tryToInstall("Installing the system's chromium package…", async () => {
      await run('apt-get', ['update']);
      await run('apt-get', ['install', '-y', 'chromium'], {
        env: { DEBIAN_FRONTEND: 'noninteractive' },
      });
    });
  }
  if (found) return found;
  const command =
    process.platform === 'darwin'
      ? 'node e2e/node_modules/playwright/cli.js install chromium'
      : 'sudo apt-get install -y chromium';
  throw new CommandError(
    `The browser tests need Chromium. Install it with:\n  ${command}\nor set CHROMIUM_PATH to a Chrome or Chromium that you have.`,
  );
}
