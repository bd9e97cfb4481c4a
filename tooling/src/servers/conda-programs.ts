import path from 'node:path';
import { CommandError } from '../command-error';
import { findProgram } from '../processes';
import { CACHE_DIR } from '../project';

/** Where .ci/run installs them. */
const ENVIRONMENT = path.join(CACHE_DIR, 'servers');

export function findCondaProgram(name: string): string {
  const program = findProgram([name], [path.join(ENVIRONMENT, 'bin')]);
  if (program) return program;
  throw new CommandError(
    `This needs ${name}. Install it with: micromamba create -y -p ${ENVIRONMENT} -c conda-forge mailpit mediamtx seaweedfs`,
  );
}
