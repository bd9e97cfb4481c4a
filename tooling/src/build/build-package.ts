import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { DAY_MS } from '@portal/shared-contracts/rules';
import pLimit from 'p-limit';
import { run } from '../processes';
import { step } from '../progress';
import { CACHE_DIR, ROOT } from '../project';
import type { WebPackage } from '../project';
import { moveIntoPlace } from '../releases/files';
import { precompress } from './compress';
import { inspect } from './inspect';
import { PRERENDERED_FILE, prerenderEntryOf, prerenderPage } from './prerender';
import { bundleStandaloneScripts } from './standalone-scripts';
import type { BuildRequest } from './webpack-preset';

export interface Build {
  name: string;
  version: string;
  directory: string;
}

const MAX_PARALLEL_BUILDS = 4;
const KEEP_BUILDS_MS = 7 * DAY_MS;

/** These are only a cache: a release copies what it publishes. */
async function removeOldBuilds(builds: string): Promise<void> {
  for (const name of await readdir(builds)) {
    const directory = path.join(builds, name);
    // Another build's draft may be gone by now.
    const { mtimeMs } = await stat(directory).catch(() => ({ mtimeMs: Infinity }));
    if (Date.now() - mtimeMs > KEEP_BUILDS_MS)
      await rm(directory, { recursive: true, force: true });
  }
}

/** Builds the package, unless this very version has been built before. */
export async function buildPackage(webPackage: WebPackage): Promise<Build> {
  const { name } = webPackage;
  const inspection = await inspect(webPackage);
  const builds = path.join(CACHE_DIR, 'builds', name);
  const build = {
    name,
    version: inspection.version,
    directory: path.join(builds, inspection.version),
  };
  if (existsSync(build.directory)) return build;

  await step(`Building ${name}`, async () => {
    await mkdir(builds, { recursive: true });
    await removeOldBuilds(builds);
    const draft = await mkdtemp(path.join(builds, 'draft-'));
    try {
      const request: BuildRequest = {
        ...webPackage,
        ...inspection,
        mode: 'production',
        outputDirectory: draft,
      };
      await run(
        process.execPath,
        [require.resolve('webpack-cli/bin/cli.js'), '--fail-on-warnings'],
        {
          cwd: path.join(ROOT, 'tooling'),
          env: {
            BUILD_REQUEST: JSON.stringify(request),
            NODE_COMPILE_CACHE: path.join(CACHE_DIR, 'node'),
          },
        },
      );
      const publicFiles = path.join(webPackage.directory, 'public');
      if (existsSync(publicFiles)) await cp(publicFiles, draft, { recursive: true });
      for (const { file, code } of await bundleStandaloneScripts(webPackage))
        await writeFile(path.join(draft, file), code);
      await precompress(draft);
      const prerenderEntry = prerenderEntryOf(webPackage);
      if (prerenderEntry) {
        const page = await prerenderPage(prerenderEntry);
        await writeFile(path.join(draft, PRERENDERED_FILE), JSON.stringify(page));
      }
      await moveIntoPlace(draft, build.directory);
    } finally {
      await rm(draft, { recursive: true, force: true });
    }
  });
  return build;
}

export function buildPackages(packages: readonly WebPackage[]): Promise<Build[]> {
  const limit = pLimit(Math.min(availableParallelism(), MAX_PARALLEL_BUILDS));
  return Promise.all(packages.map((webPackage) => limit(buildPackage, webPackage)));
}
