import { cp } from 'node:fs/promises';
import path from 'node:path';
import { buildPackage } from '../build/build-package';
import { bundle } from '../bundle';
import { CommandError } from '../command-error';
import { findWebPackage } from '../project';

/** Fills a folder with a package's build and a program that publishes it, which needs only Node. */
export default async function buildPublisher([name, folder]: string[]): Promise<void> {
  if (!folder) throw new CommandError('Name a package and a folder.');
  const build = await buildPackage(findWebPackage(name));
  await cp(build.directory, path.join(folder, 'build'), { recursive: true });
  await bundle({
    entryPoints: [path.join(__dirname, '../publisher/main.ts')],
    outfile: path.join(folder, 'publish.cjs'),
  });
}
