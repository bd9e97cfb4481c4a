import path from 'node:path';
import which from 'which';

/** The first of `names` that is on PATH or in one of `extraDirectories`. */
export function findProgram(names: string[], extraDirectories: string[] = []): string | undefined {
  const searchPath = [process.env.PATH, ...extraDirectories].join(path.delimiter);
  return names
    .map((name) => which.sync(name, { path: searchPath, nothrow: true }))
    .find((file) => file !== null);
}
