import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { HOST_INTERFACE_VERSION } from '@portal/shared-contracts/host';
import type { Requirements, SharedExports } from '@portal/shared-contracts/host';
import type { Navigation } from '@portal/shared-contracts/routes';
import { build } from 'esbuild';
import type { Plugin } from 'esbuild';
import { version as release } from '../../../package.json';
import { CommandError } from '../command-error';
import { HOST, ROOT } from '../project';
import type { WebPackage } from '../project';
import { evaluateData } from './evaluate';
import { installedVersion, packageNameOf, resolveLibraries } from './libraries';
import { findRequirements, findSharedImports } from './needs';
import { prerenderEntryOf } from './prerender';
import { SHARES } from './shares';
import { bundleStandaloneScripts } from './standalone-scripts';

export interface Inspection {
  version: string;
  /** The shared exports that the package imports. */
  needs: SharedExports;
  requires: Requirements;
  navigation?: Navigation;
}

/** Test files and their helpers are no input of a build. */
const NOT_BUILT = /\.test\.tsx?$|(^|\/)testing\//;

/** A chunk's name depends on where the source is. */
const CHUNK_NAMES = /chunk-[A-Z0-9]{8}/g;

async function filesIn(directory: string): Promise<string[]> {
  if (!existsSync(directory)) return [];
  const entries = await readdir(directory, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile() && !entry.name.startsWith('.'))
    .map((entry) => path.join(entry.parentPath, entry.name))
    .filter((file) => !NOT_BUILT.test(path.relative(directory, file)))
    .sort();
}

/** The programs that turn source into output. Their own dependencies are left out, as the gateway shares many. */
const COMPILERS = [
  '@module-federation/enhanced',
  '@swc/core',
  'css-loader',
  'mini-css-extract-plugin',
  'ts-loader',
  'typescript',
  'webpack',
];

/** The package's own code and the shared code that it uses, without the libraries that those import. */
async function bundleWithoutLibraries({ directory }: WebPackage, entry: string, shares: string[]) {
  const imports: { specifier: string; from: string }[] = [];
  const leaveOutLibraries: Plugin = {
    name: 'leave-out-libraries',
    setup: (bundler) =>
      bundler.onResolve({ filter: /^[^./]/ }, ({ path: specifier, resolveDir: from }) => {
        if (shares.includes(specifier)) return { external: true };
        if (specifier.startsWith('@portal/')) return undefined;
        imports.push({ specifier, from });
        return { external: true };
      }),
  };

  const { outputFiles } = await build({
    entryPoints: [entry],
    absWorkingDir: directory,
    outdir: 'unused',
    bundle: true,
    // In one file, a lazily loaded screen would keep every shared module that it can reach.
    splitting: true,
    chunkNames: 'chunk-[hash]',
    // Not identifiers, whose short names depend on the text of code that isn't even used.
    minifyWhitespace: true,
    format: 'esm',
    jsx: 'automatic',
    // Or a tsconfig.json in some folder above would change the version.
    tsconfigRaw: {},
    write: false,
    logLevel: 'silent',
    loader: { '.svg': 'dataurl', '.png': 'dataurl' },
    plugins: [leaveOutLibraries],
  });
  const code = outputFiles.map(({ text }) => text.replace(CHUNK_NAMES, '')).join('');
  // esbuild also resolves the imports of modules that it then drops.
  const used = imports.filter(({ specifier }) => code.includes(`"${specifier}"`));
  const libraries = used.map(({ specifier, from }) => ({ name: packageNameOf(specifier), from }));
  return { code, libraries: resolveLibraries(libraries) };
}

async function readNavigation({ directory }: WebPackage): Promise<Navigation | undefined> {
  const file = path.join(directory, 'src/manifest.ts');
  return existsSync(file) ? evaluateData<Navigation>(file) : undefined;
}

/**
 * Finds a package's version without building it. The version is a hash of what goes into its output:
 * its code, the shared code and the libraries that it really bundles, and how it is compiled.
 */
export async function inspect(webPackage: WebPackage): Promise<Inspection> {
  const { name, directory } = webPackage;
  const entry = path.join(directory, 'src/index.tsx');
  const prerenderEntry = prerenderEntryOf(webPackage);
  const [{ code, libraries }, navigation, scripts, prerenderer] = await Promise.all([
    bundleWithoutLibraries(webPackage, entry, name === HOST ? [] : SHARES),
    readNavigation(webPackage),
    bundleStandaloneScripts(webPackage),
    // A prerendered page holds what the shared code renders, so that code counts too.
    prerenderEntry && bundleWithoutLibraries(webPackage, prerenderEntry, []),
  ]).catch((error: Error) => {
    throw new CommandError(`${name} doesn't compile. ${error.message}`);
  });

  const compilers = COMPILERS.map((compiler) => installedVersion(compiler, __dirname));
  const facts = [
    name,
    HOST_INTERFACE_VERSION,
    name === HOST && release,
    navigation,
    libraries,
    compilers,
    scripts,
    prerenderer,
  ];
  const hash = createHash('sha256').update(JSON.stringify(facts)).update(code);
  const files = await Promise.all([path.join(directory, 'public'), __dirname].map(filesIn));
  for (const file of [...files.flat(), path.join(ROOT, 'tsconfig.base.json')])
    hash.update(await readFile(file));

  return {
    version: hash.digest('hex').slice(0, 12),
    needs: findSharedImports(code),
    requires: await findRequirements(code, navigation),
    navigation,
  };
}
