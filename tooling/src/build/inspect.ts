import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { HOST_INTERFACE_VERSION } from '@portal/shared-contracts/host';
import type { SharedExports } from '@portal/shared-contracts/host';
import { build } from 'esbuild';
import type { Plugin } from 'esbuild';
import { version as release } from '../../../package.json';
import { CommandError } from '../command-error';
import { HOST, ROOT } from '../project';
import type { WebPackage } from '../project';
import { SHARES } from './shares';

export interface Inspection {
  version: string;
  /** The shared exports that the package imports. */
  needs: SharedExports;
}

/** Test files and their helpers are no input of a build. */
const NOT_BUILT = /\.test\.tsx?$|(^|\/)testing\//;

/** esbuild labels a lazily run module with its path, which depends on where the source is. */
const MODULE_PATHS = /"[^"]+\.(tsx?|css)"(?=\(\w*\)\{)/g;

async function filesIn(directory: string): Promise<string[]> {
  if (!existsSync(directory)) return [];
  const entries = await readdir(directory, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile() && !entry.name.startsWith('.'))
    .map((entry) => path.join(entry.parentPath, entry.name))
    .filter((file) => !NOT_BUILT.test(path.relative(directory, file)))
    .sort();
}

/** Libraries are covered by the lockfile, and a remote's shares belong to the host. */
const leaveOutLibraries = (shares: string[]): Plugin => ({
  name: 'leave-out-libraries',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^[^./]/ }, ({ path: name }) =>
      name.startsWith('@portal/') && !shares.includes(name) ? undefined : { external: true },
    ),
});

function importsFromShares(code: string): SharedExports {
  const needs: Record<string, Set<string>> = {};
  for (const [, specifiers = '', share = ''] of code.matchAll(
    /import[^{};"]*\{([^}]*)\}from"([^"]+)"/g,
  )) {
    if (!SHARES.includes(share)) continue;
    for (const specifier of specifiers.split(',').filter(Boolean))
      (needs[share] ??= new Set()).add(specifier.replace(/ as .*/, ''));
  }
  return Object.fromEntries(
    Object.entries(needs).map(([share, names]) => [share, [...names].sort()]),
  );
}

/**
 * Finds a package's version without building it. The version is a hash of its own sources, of just
 * the shared code that it really uses, of the lockfile and of this folder; git and file times play
 * no part.
 */
export async function inspect({ name, directory }: WebPackage): Promise<Inspection> {
  const { outputFiles } = await build({
    entryPoints: [path.join(directory, 'src/index.tsx')],
    absWorkingDir: directory,
    outdir: 'unused',
    bundle: true,
    // Not identifiers, whose short names depend on the text of code that isn't even used.
    minifyWhitespace: true,
    format: 'esm',
    jsx: 'automatic',
    // Or a tsconfig.json in some folder above would change the version.
    tsconfigRaw: {},
    write: false,
    logLevel: 'silent',
    loader: { '.svg': 'dataurl', '.png': 'dataurl' },
    plugins: [leaveOutLibraries(name === HOST ? [] : SHARES)],
  }).catch((error: Error) => {
    throw new CommandError(`${name} doesn't compile. ${error.message}`);
  });

  const hash = createHash('sha256').update(
    [name, HOST_INTERFACE_VERSION, name === HOST && release].join(),
  );
  for (const output of outputFiles) hash.update(output.text.replace(MODULE_PATHS, ''));
  const sources = await Promise.all(
    [path.join(directory, 'src'), path.join(directory, 'public'), __dirname].map(filesIn),
  );
  for (const file of [
    ...sources.flat(),
    path.join(ROOT, 'pnpm-lock.yaml'),
    path.join(ROOT, 'tsconfig.base.json'),
  ])
    hash.update(await readFile(file));

  return {
    version: hash.digest('hex').slice(0, 12),
    needs: importsFromShares(outputFiles.map((output) => output.text).join('')),
  };
}
