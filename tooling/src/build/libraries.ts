import { existsSync, readFileSync, realpathSync } from 'node:fs';
import path from 'node:path';

interface PackageFile {
  name: string;
  version: string;
  dependencies?: Record<string, string>;
}

/** `antd` for `antd/es/button`. */
export const packageNameOf = (specifier: string): string =>
  specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');

/** Not `require.resolve`, which a package's `exports` can keep from its package.json. */
function findPackage(name: string, from: string): string | undefined {
  const directory = path.join(from, 'node_modules', name);
  if (existsSync(directory)) return realpathSync(directory);
  return path.dirname(from) === from ? undefined : findPackage(name, path.dirname(from));
}

const readPackage = (directory: string): PackageFile =>
  JSON.parse(readFileSync(path.join(directory, 'package.json'), 'utf8')) as PackageFile;

export function installedVersion(name: string, from: string): string {
  const directory = findPackage(name, from);
  return `${name}@${directory && readPackage(directory).version}`;
}

/** The installed `name@version` of each imported library, and of all that those depend on. */
export function resolveLibraries(imports: { name: string; from: string }[]): string[] {
  const found = new Map<string, string>();
  function visit(name: string, from: string): void {
    const directory = findPackage(name, from);
    if (!directory || found.has(directory) || name.startsWith('@types/')) return;
    const { version, dependencies = {} } = readPackage(directory);
    found.set(directory, `${name}@${version}`);
    for (const dependency of Object.keys(dependencies)) visit(dependency, directory);
  }
  for (const { name, from } of imports) visit(name, from);
  return [...new Set(found.values())].sort();
}
