// Every npm script starts here. It needs nothing but Node, and installs the rest when it has to.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const PNPM = 'pnpm@12.30.1';
const OLDEST_NODE = '20.20';

const root = fileURLToPath(new URL('..', import.meta.url));
const lockfile = path.join(root, 'pnpm-lock.yaml');
// `npm pack` always leaves the lockfile out, so the `prepack` script adds this copy.
const packedLockfile = path.join(root, 'tooling/packed-lock.yaml');
const stampFile = path.join(root, 'node_modules/.installed-lockfile');

if (process.versions.node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) < 0) {
  console.error(
    `This project needs Node ${OLDEST_NODE} or later, and this is ${process.versions.node}.`,
  );
  process.exit(1);
}

if (!existsSync(lockfile)) {
  if (!existsSync(packedLockfile)) {
    console.error(
      'pnpm-lock.yaml is missing. Restore it from Git, or make the tarball again with npm pack, without --ignore-scripts.',
    );
    process.exit(1);
  }
  copyFileSync(packedLockfile, lockfile);
}

const lockfileHash = () => createHash('sha256').update(readFileSync(lockfile)).digest('hex');

// `npm run new-remote` passes this, once its package is in the workspace.
const updatesLockfile = process.argv[2] === '--update-lockfile';
if (updatesLockfile) process.argv.splice(2, 1);

if (
  updatesLockfile ||
  !existsSync(stampFile) ||
  readFileSync(stampFile, 'utf8') !== lockfileHash()
) {
  const lockfileOption = updatesLockfile ? '--no-frozen-lockfile' : '--frozen-lockfile';
  console.log('Installing dependencies…');
  const { status } = spawnSync('npx', ['--yes', PNPM, 'install', lockfileOption], {
    cwd: root,
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stampFile, lockfileHash());
}

const require = createRequire(import.meta.url);
require('tsx/cjs');
require('./src/cli.ts');
