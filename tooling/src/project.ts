import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { CommandError } from './command-error';

export const ROOT = path.resolve(__dirname, '../..');
export const CACHE_DIR = path.join(ROOT, '.cache');

/** A package that is built for the browser and released on its own. */
export interface WebPackage {
  name: string;
  directory: string;
}

export const HOST = 'host';

const REMOTES = readdirSync(ROOT).filter(
  (name) => name.startsWith('remote-') && existsSync(path.join(ROOT, name, 'package.json')),
);

export const WEB_PACKAGES: readonly WebPackage[] = [HOST, ...REMOTES].map((name) => ({
  name,
  directory: path.join(ROOT, name),
}));

/** `from` is a folder to take its source from, in place of its own. */
export function findWebPackage(name: string | undefined, from?: string): WebPackage {
  const found = WEB_PACKAGES.find((webPackage) => webPackage.name === name);
  if (found) return from ? { ...found, directory: path.resolve(from) } : found;
  throw new CommandError(
    `${name ? `There is no package "${name}".` : 'Name a package.'} Choose one of: ${WEB_PACKAGES.map((known) => known.name).join(', ')}.`,
  );
}

/** An empty setting counts as none. */
export const setting = (name: string): string | undefined => process.env[name] || undefined;

/** A command's one argument, relative to where npm was called. */
export function folderArgument(command: string, [folder, ...rest]: string[]): string {
  if (!folder || folder.startsWith('-') || rest.length > 0)
    throw new CommandError(
      `Usage: npm run ${command} -- <folder>\nSee docs/operator/operating.md.`,
    );
  return path.resolve(setting('INIT_CWD') ?? '.', folder);
}

export const dataDir = (): string => path.resolve(ROOT, setting('DATA_DIR') ?? '.data');

export const releasesDir = (): string =>
  path.resolve(ROOT, setting('RELEASES_DIR') ?? path.join(dataDir(), 'releases'));
