import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rm } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { inLanes, run } from '../processes';
import { step } from '../progress';
import { CACHE_DIR, ROOT } from '../project';
import type { WebPackage } from '../project';
import { moveIntoPlace } from '../releases/files';
import { precompress } from './compress';
import { inspect } from './inspect';
import type { BuildRequest } from './webpack-preset';

export interface Build {
  name: string;
  version: string;
  directory: string;
}

const MAX_PARALLEL_BUILDS = 4;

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
      await precompress(draft);
      await moveIntoPlace(draft, build.directory);
    } finally {
      await rm(draft, { recursive: true, force: true });
    }
  });
  return build;
}

export function buildPackages(packages: readonly WebPackage[]): Promise<Build[]> {
  return inLanes(packages, Math.min(availableParallelism(), MAX_PARALLEL_BUILDS), buildPackage);
}
