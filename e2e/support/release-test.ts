import path from 'node:path';
import type { Build } from '@portal/tooling/build/build-package';
import { run } from '@portal/tooling/processes';
import { ReleaseStore } from '@portal/tooling/releases/store';
import type { Locator, Page } from 'playwright/test';
import { asNewVersion, buildFixture, FIXTURE } from './fixture-remote';
import type { Edit } from './fixture-remote';
import { startPortal, testSettings } from './portal';
import type { Portal } from './portal';
import { expect, test as base } from './test';

interface Releases {
  store: ReleaseStore;
  /** Releases the fixture remote, with these edits, as a new version. */
  fixture: (edits?: Edit[], editOutput?: (text: string) => string) => Promise<Build>;
  /** Runs an npm script against this portal's DATA_DIR, and gives its output. */
  npm: (...args: string[]) => Promise<string>;
}

/** A portal for each worker, so that a test can release to it. */
export const test = base.extend<{ releases: Releases }, { portal: Portal }>({
  portal: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, provide) => {
      const portal = await startPortal();
      await provide(portal);
      await portal.stop();
    },
    { scope: 'worker', timeout: 300_000 },
  ],
  baseURL: ({ portal }, provide) => provide(portal.url),
  async releases({ portal: { dataDir } }, provide) {
    const store = new ReleaseStore(path.join(dataDir, 'releases'));
    await provide({
      store,
      async fixture(edits, editOutput) {
        const build = asNewVersion(await buildFixture(edits), dataDir, editOutput);
        await store.release(build);
        return build;
      },
      npm: (script, ...args) =>
        run('npm', ['run', '--silent', script, '--', ...args], { env: testSettings(dataDir) }),
    });
  },
});

export { expect };

export const mounted = (page: Page, remote = FIXTURE): Locator =>
  page.locator(`[data-remote="${remote}"]`);

export const expectVersion = (
  page: Page,
  { name, version }: Pick<Build, 'name' | 'version'>,
): Promise<void> => expect(mounted(page, name)).toHaveAttribute('data-version', version);

/** Returns a check that the page hasn't been loaded again since this call. */
export async function markPage(page: Page): Promise<() => Promise<void>> {
  await page.evaluate(() => Object.assign(window, { marker: true }));
  return async () =>
    expect(await page.evaluate(() => 'marker' in window), 'the page was reloaded').toBe(true);
}
