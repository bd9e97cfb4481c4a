import { homedir } from 'node:os';
import path from 'node:path';
import { run } from '../processes';

/** A store of its own, so that no stand-in is ever taken for the image whose name it has. */
export const IMAGES_DIR = path.join(homedir(), '.cache/kestrel/images');

const STORE = ['--root', `${IMAGES_DIR}/storage`, '--runroot', '/run/kestrel-images'];

/** A chroot works where no container runtime does. */
export const ISOLATION = ['--isolation=chroot', '--network=host'];

/** Buildah's own limits are more than it may set in a chroot. */
const LIMITS = ['--ulimit=nofile=16384:16384', '--ulimit=nproc=16384:16384'];

export const buildah = async (...args: string[]): Promise<string> =>
  (await run('buildah', [...STORE, ...args])).trim();

/** Gives the container's name. Its /etc/resolv.conf is left to the caller. */
export const createContainer = (image: string): Promise<string> =>
  buildah('from', '--pull-never', '--quiet', '--dns=none', ...LIMITS, image);

/** The arguments of `ip` that run Buildah in a network namespace. */
export const buildahIn = (namespace: string, args: string[]): string[] => [
  ...['netns', 'exec', namespace, 'buildah'],
  ...STORE,
  ...args,
];

export interface ImageSource {
  context: string;
  dockerfile: string;
  target: string;
  args?: Record<string, string>;
}

export async function buildImage(tag: string, source: ImageSource): Promise<void> {
  await buildah(
    'build',
    ...ISOLATION,
    ...LIMITS,
    ...['--pull-never', '--layers', '--format=docker'],
    `--file=${path.resolve(source.context, source.dockerfile)}`,
    `--target=${source.target}`,
    `--tag=${tag}`,
    ...Object.entries(source.args ?? {}).map(([name, value]) => `--build-arg=${name}=${value}`),
    source.context,
  );
}

/** Removes every container, also those of a run that was killed, and the images that have been replaced. */
export async function pruneStore(): Promise<void> {
  await buildah('rm', '--all');
  await buildah('rmi', '--prune');
}
