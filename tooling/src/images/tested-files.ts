import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../project';

const RECORD = 'tooling/deploy/tested.sha256';

const FOLDERS = ['e2e/images', 'tooling/deploy', 'tooling/src/images', 'tooling/src/publisher'];
const FILES = [
  '.dockerignore',
  'docker-compose.yml',
  'tooling/run.mjs',
  'tooling/src/commands/build-publisher.ts',
];
const IN_NO_IMAGE = [RECORD, 'tooling/deploy/prometheus-rules.yml'];

const filesIn = (folder: string): string[] =>
  readdirSync(path.join(ROOT, folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.startsWith('.'))
    .map((entry) => path.relative(ROOT, path.join(entry.parentPath, entry.name)));

function checksumOf(file: string): string {
  return createHash('sha256')
    .update(readFileSync(path.join(ROOT, file)))
    .digest('hex');
}

/** The deployment's files and their checksums, as `sha256sum` lists them. */
export const listDeploymentFiles = (): string =>
  [...FILES, ...FOLDERS.flatMap(filesIn)]
    .filter((file) => !IN_NO_IMAGE.includes(file))
    .sort()
    .map((file) => `${checksumOf(file)}  ${file}\n`)
    .join('');

/** Whether the `images` suite last passed on these very files. */
export function isDeploymentTested(): boolean {
  const record = path.join(ROOT, RECORD);
  return existsSync(record) && readFileSync(record, 'utf8') === listDeploymentFiles();
}

export function recordAsTested(list: string): void {
  writeFileSync(path.join(ROOT, RECORD), list);
  console.log(`Commit ${RECORD}, so that CI needn't run this suite again.`);
}
