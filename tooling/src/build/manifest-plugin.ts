import { GATES } from '@portal/shared-contracts/access';
import { HOST_INTERFACE_VERSION } from '@portal/shared-contracts/host';
import type { HostManifest, RemoteManifest } from '@portal/shared-contracts/host';
import type { Language, Localized } from '@portal/shared-contracts/i18n';
import { Compilation, sources } from 'webpack';
import type { Compiler } from 'webpack';
import { version as release } from '../../../package.json';
import { consumedShares } from './consumed-shares';
import type { Inspection } from './inspect';
import { providedExports, sharedTexts, shareOfTier, TIERS } from './shares';
import { EARLY_SCRIPT } from './standalone-scripts';

export const MANIFEST_FILE = 'manifest.json';
export const EXPOSED_CHUNK = 'index';

function filesOf(compilation: Compilation, chunkName: string): string[] {
  const group = compilation.namedChunkGroups.get(chunkName);
  if (!group)
    throw new Error(
      `No chunk is named "${chunkName}". A new tier needs its line in host/src/remotes/shares.ts.`,
    );
  return group.getFiles().filter((file) => !file.includes('.hot-update.'));
}

/** The files that `src/locales/index.ts` imports for each language. */
function wordingOf({ chunkGroups }: Compilation): Localized<string[]> {
  const filesIn = (language: Language): string[] =>
    chunkGroups
      .filter(({ origins }) =>
        origins.some(
          ({ module, request }) =>
            request?.endsWith(language) &&
            module?.nameForCondition()?.endsWith('src/locales/index.ts'),
        ),
      )
      .flatMap((group) => group.getFiles());
  return { 'en-US': filesIn('en-US'), 'zh-CN': filesIn('zh-CN') };
}

export async function describeHost(
  compilation: Compilation,
  { version, requires }: Inspection,
): Promise<HostManifest> {
  return {
    name: 'host',
    version,
    release,
    contract: {
      interface: HOST_INTERFACE_VERSION,
      provides: await providedExports(),
      gates: GATES,
      texts: await sharedTexts(),
    },
    requires: { operations: requires.operations },
    main: filesOf(compilation, 'main'),
    layout: filesOf(compilation, 'layout'),
    shares: Object.fromEntries(
      TIERS.filter((tier) => tier !== 'core').map((tier) => [
        shareOfTier(tier),
        filesOf(compilation, tier),
      ]),
    ),
    wording: wordingOf(compilation),
    early: EARLY_SCRIPT,
    takesOver: true,
  };
}

export function describeRemote(
  compilation: Compilation,
  build: Inspection & { name: string; container: string },
): RemoteManifest {
  return {
    ...build,
    contract: `^${HOST_INTERFACE_VERSION}`,
    entry: filesOf(compilation, build.container).at(-1) ?? '',
    preload: {
      files: filesOf(compilation, EXPOSED_CHUNK),
      shares: consumedShares(compilation, EXPOSED_CHUNK),
    },
    wording: wordingOf(compilation),
  };
}

/** Writes what a build provides or needs, which `release` and the host check before they use it. */
export const manifestPlugin =
  (describe: (compilation: Compilation) => object | Promise<object>) =>
  (compiler: Compiler): void => {
    compiler.hooks.thisCompilation.tap('manifest', (compilation) => {
      compilation.hooks.processAssets.tapPromise(
        { name: 'manifest', stage: Compilation.PROCESS_ASSETS_STAGE_REPORT },
        async () => {
          compilation.emitAsset(
            MANIFEST_FILE,
            new sources.RawSource(JSON.stringify(await describe(compilation))),
          );
        },
      );
    });
  };
