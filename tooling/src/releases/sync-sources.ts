import { buildPackages } from '../build/build-package';
import type { Build } from '../build/build-package';
import { inspect } from '../build/inspect';
import type { WebPackage } from '../project';
import { isNewSource } from './state';
import type { ReleaseState } from './state';
import type { ReleaseStore } from './store';

function describeDifferences(
  state: ReleaseState,
  sources: Pick<Build, 'name' | 'version'>[],
): string[] {
  return sources
    .filter(({ name, version }) => state[name]?.live !== version)
    .map(
      ({ name, version }) =>
        `${name} is live at ${state[name]?.live}, and its source is ${version}. To publish the source: npm run release -- ${name}`,
    );
}

/** Builds and publishes what has changed, and returns a line for each package left different from its source. */
export async function syncSources(
  store: ReleaseStore,
  packages: readonly WebPackage[],
  check?: (build: Build) => Promise<void>,
): Promise<string[]> {
  const before = await store.state();
  const sources = await Promise.all(
    packages.map(async (webPackage) => ({ ...webPackage, ...(await inspect(webPackage)) })),
  );
  const built = await buildPackages(
    sources.filter(({ name, version }) => isNewSource(before[name], version)),
  );
  for (const build of built) await check?.(build);

  return describeDifferences(await store.sync(built, sources), sources);
}
