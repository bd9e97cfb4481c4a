import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type {
  HostManifest,
  PrerenderedPage,
  Registry,
  RemoteManifest,
  Rollouts,
} from '@portal/shared-contracts/host';
import { PRERENDERED_FILE } from '../build/prerender';
import { CommandError } from '../command-error';
import { HOST } from '../project';
import { requireCompatible } from './compatibility';
import { readJson } from './files';
import { registryEntry } from './navigation';
import { pathOf, renderPages, SERVICE_WORKER } from './pages';
import type { SignInForm } from './pages';
import type { ReleaseState } from './state';

/** Reads a version's manifest, and checks that every file which it names is there. */
export async function readManifest<Manifest extends HostManifest | RemoteManifest>(
  root: string,
  name: string,
  version: string,
): Promise<Manifest> {
  const directory = path.join(root, pathOf(name, version));
  const incomplete = (file: string): CommandError =>
    new CommandError(`${name} ${version} is incomplete: ${file} is missing from ${directory}.`);
  const manifest = await readJson<HostManifest | RemoteManifest>(
    path.join(directory, 'manifest.json'),
  ).catch(() => {
    throw incomplete('manifest.json');
  });
  const files =
    'entry' in manifest
      ? [manifest.entry, ...manifest.preload.files]
      : [manifest.main, ...Object.values(manifest.shares)].flat();
  const missing = files.find((file) => !existsSync(path.join(directory, file)));
  if (missing) throw incomplete(missing);
  return manifest as Manifest;
}

const entryOf = (manifest: RemoteManifest) =>
  registryEntry(manifest, pathOf(manifest.name, manifest.version));

/** A service worker needs an address that stays, and that is at the root of what it serves. */
async function serviceWorkerOf(root: string, host: HostManifest): Promise<Record<string, string>> {
  const file = path.join(root, pathOf(HOST, host.version), SERVICE_WORKER);
  return existsSync(file) ? { [SERVICE_WORKER]: await readFile(file, 'utf8') } : {};
}

/** There is none if the live host or the live remotes were built before pages were prerendered. */
async function signInFormOf(
  root: string,
  host: HostManifest,
  remotes: RemoteManifest[],
): Promise<SignInForm | undefined> {
  const file = remotes
    .map(({ name, version }) => path.join(root, pathOf(name, version), PRERENDERED_FILE))
    .find(existsSync);
  if (!file || !host.takesOver) return undefined;
  const styles = host.main
    .filter((name) => name.endsWith('.css'))
    .map((name) => readFile(path.join(root, pathOf(HOST, host.version), name), 'utf8'));
  return {
    ...(await readJson<PrerenderedPage>(file)),
    hostCss: (await Promise.all(styles)).join(''),
  };
}

/** The files of `current`, by name. It refuses a state whose packages don't fit together. */
export async function renderCurrent(
  root: string,
  state: ReleaseState,
): Promise<Record<string, string>> {
  const { [HOST]: hostState, ...remoteStates } = state;
  const host = hostState && (await readManifest<HostManifest>(root, HOST, hostState.live));
  const liveRemotes: RemoteManifest[] = [];
  const stagedRemotes: RemoteManifest[] = [];
  const registry: Registry = {};
  const rollouts: Rollouts = {};

  for (const [name, { live, previous, stage }] of Object.entries(remoteStates)) {
    const read = (version: string) => readManifest<RemoteManifest>(root, name, version);
    const remote = await read(live);
    // A damaged old version is no reason to hold up a release; it is just no fallback.
    const fallback = previous ? await read(previous).catch(() => undefined) : undefined;
    liveRemotes.push(remote);
    registry[name] = {
      ...entryOf(remote),
      previous: fallback && { ...entryOf(fallback), navigation: undefined },
    };

    rollouts[name] = { live };
    if (!stage) continue;
    const staged = await read(stage.version);
    stagedRemotes.push(staged);
    rollouts[name].stage = { ...stage, release: entryOf(staged) };
  }
  await requireCompatible(root, host, liveRemotes, stagedRemotes);

  return {
    'state.json': JSON.stringify(state, null, 2),
    'remotes.json': JSON.stringify(registry),
    'rollouts.json': JSON.stringify(rollouts),
    ...(host &&
      renderPages(host, liveRemotes, registry, await signInFormOf(root, host, liveRemotes))),
    ...(host && (await serviceWorkerOf(root, host))),
  };
}
