import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, cp, mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import which from 'which';
import { run } from '../processes';
import { ROOT } from '../project';
import { buildImage, IMAGES_DIR } from './buildah';

const SOURCE = path.join(ROOT, 'tooling/deploy/stand-ins');

/** Each image that the deployment names, and the stage that stands in for it. */
const STAND_INS = {
  'docker.io/library/debian:bookworm-slim': 'debian',
  'docker.io/library/node:24-bookworm-slim': 'node',
  'docker.io/library/postgres:17-bookworm': 'postgres',
  'docker.io/library/caddy:2.11': 'caddy',
  'docker.io/axllent/mailpit:v1.27': 'mailpit',
};

async function bootstrapDebian(directory: string): Promise<void> {
  if (existsSync(directory)) return;
  const draft = `${directory}.draft`;
  await rm(draft, { recursive: true, force: true });
  await run('debootstrap', ['--variant=minbase', '--include=ca-certificates', 'bookworm', draft]);
  await run('chroot', [draft, 'apt-get', 'clean']);
  await rename(draft, directory);
}

/** Makes the base images from Debian's and conda-forge's packages, so that no image registry is needed. */
export async function buildStandIns(): Promise<void> {
  const context = path.join(IMAGES_DIR, 'stand-ins');
  await mkdir(context, { recursive: true });
  await cp(SOURCE, context, { recursive: true });
  // Builds reach the package registries as this machine does.
  await copyFile('/etc/ssl/certs/ca-certificates.crt', path.join(context, 'machine.crt'));
  const args = { NPM_REGISTRY: (await run('npm', ['config', 'get', 'registry'])).trim() };

  const hash = createHash('sha256').update(JSON.stringify([STAND_INS, args]));
  for (const file of ['Dockerfile', 'start-postgres.sh', 'machine.crt'])
    hash.update(await readFile(path.join(context, file)));
  const stamp = path.join(IMAGES_DIR, 'storage', `stand-ins-${hash.digest('hex')}`);
  if (existsSync(stamp)) return;

  await bootstrapDebian(path.join(context, 'debian'));
  await copyFile(await which('micromamba'), path.join(context, 'micromamba'));
  for (const [tag, target] of Object.entries(STAND_INS))
    await buildImage(tag, { context, dockerfile: 'Dockerfile', target, args });
  await writeFile(stamp, '');
}
