import path from 'node:path';
import { CommandError } from '../command-error';
import { findProgram } from '../find-program';
import { CACHE_DIR } from '../project';

/** Where .ci/run installs them. */
const ENVIRONMENT = path.join(CACHE_DIR, 'servers');

/** For tests that start such a program by its name. */
export function pathWithCondaProgram(name: string): string {
  return [process.env.PATH, path.dirname(findCondaProgram(name))].join(path.delimiter);
}

export function findCondaProgram(name: string): string {
  const program = findProgram([name], [path.join(ENVIRONMENT, 'bin')]);
  if (program) return program;
  throw new CommandError(
    `This needs ${name}. Install it with: micromamba create -y -p ${ENVIRONMENT} -c conda-forge mailpit mediamtx seaweedfs`,
  );
}
