import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import {
  cp,
  mkdir,
  mkdtemp,
  readdir,
  rename,
  rm,
  stat,
  symlink,
  writeFile,
} from 'node:fs/promises';
import path from 'node:path';
import { findContractGaps } from '@portal/shared-contracts/host';
import type {
  HostManifest,
  Registry,
  RemoteManifest,
  RemoteRelease,
} from '@portal/shared-contracts/host';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { lock } from 'proper-lockfile';
import type { Build } from '../build/build-package';
import { CommandError } from '../command-error';
import { HOST } from '../project';
import { moveIntoPlace, readJson } from './files';
import { pathOf, renderPages } from './pages';
import { makeLive, sync } from './state';
import type { ReleaseState } from './state';

/** A lock that its holder has stopped refreshing was left by a killed release. */
const LOCK = {
  stale: 5000,
  realpath: false,
  retries: { retries: 300, factor: 1, minTimeout: 100 },
};

/**
 * The releases folder. A version's directory never changes. All that says which are live (the
 * state, the registry, the HTML) is written to a new directory, and one rename of the `current`
 * link makes it so: a release happens entirely or not at all.
 */
export class ReleaseStore {
  constructor(readonly root: string) {}

  async state(): Promise<ReleaseState> {
    const file = path.join(this.root, 'current/state.json');
    return existsSync(file) ? readJson(file) : {};
  }

  release(build: Build): Promise<ReleaseState> {
    const { name, version } = build;
    return this.change([build], (state) => ({
      ...state,
      [name]: { ...makeLive(state[name], version, new Date()), released: version },
    }));
  }

  /** Notes the sources' versions, and publishes together those that are new, which need their builds. */
  sync(
    builds: Build[],
    sources: Pick<Build, 'name' | 'version'>[] = builds,
  ): Promise<ReleaseState> {
    return this.change(builds, (state) => ({
      ...state,
      ...Object.fromEntries(
        sources.map(({ name, version }) => [name, sync(state[name], version, new Date())]),
      ),
    }));
  }

  rollback(name: string, to?: string): Promise<ReleaseState> {
    return this.change([], (state) => {
      const version = to ?? state[name]?.previous;
      if (!version) throw new CommandError(`${name} has no earlier version to roll back to.`);
      if (!state[name]?.history.some((entry) => entry.version === version))
        throw new CommandError(
          `${name} has no version ${version}. See: npm run releases -- ${name}`,
        );
      return { ...state, [name]: makeLive(state[name], version, new Date()) };
    });
  }

  private directoryOf(name: string, version: string): string {
    return path.join(this.root, pathOf(name, version));
  }

  private async change(
    builds: Build[],
    apply: (state: ReleaseState) => ReleaseState,
  ): Promise<ReleaseState> {
    await mkdir(path.join(this.root, 'drafts'), { recursive: true });
    const unlock = await lock(path.join(this.root, 'current'), LOCK);
    try {
      const before = await this.state();
      const after = apply(before);
      for (const build of builds)
        if (after[build.name]?.live === build.version) await this.install(build);
      if (JSON.stringify(after) !== JSON.stringify(before)) {
        await this.makeCurrent(after);
        await this.removeUnused(after);
      }
      return after;
    } finally {
      await unlock();
    }
  }

  private async install({ name, version, directory }: Build): Promise<void> {
    const target = this.directoryOf(name, version);
    if (existsSync(target)) return;
    const draft = await mkdtemp(path.join(this.root, 'drafts', name));
    await cp(directory, draft, { recursive: true });
    await mkdir(path.dirname(target), { recursive: true });
    await moveIntoPlace(draft, target);
  }

  /** Reads a version's manifest, and checks that every file which it names is there. */
  private async readCheckedManifest<Manifest extends HostManifest | RemoteManifest>(
    name: string,
    version: string,
  ): Promise<Manifest> {
    const directory = this.directoryOf(name, version);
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

  private async render(state: ReleaseState): Promise<Record<string, string>> {
    const { [HOST]: hostState, ...remoteStates } = state;
    const host = hostState && (await this.readCheckedManifest<HostManifest>(HOST, hostState.live));
    const releaseOf = ({ name, version, contract }: RemoteManifest): RemoteRelease => ({
      version,
      manifest: `${pathOf(name, version)}/manifest.json`,
      contract,
    });

    const remotes: RemoteManifest[] = [];
    const registry: Registry = {};
    for (const [name, { live, previous }] of Object.entries(remoteStates)) {
      const remote = await this.readCheckedManifest<RemoteManifest>(name, live);
      // A damaged old version is no reason to hold up a release; it is just no fallback.
      const fallback = previous
        ? await this.readCheckedManifest<RemoteManifest>(name, previous).catch(() => undefined)
        : undefined;
      remotes.push(remote);
      registry[name] = { ...releaseOf(remote), previous: fallback && releaseOf(fallback) };
    }
    if (host) assertCompatible(host, remotes);

    return {
      'state.json': JSON.stringify(state, null, 2),
      'remotes.json': JSON.stringify(registry),
      ...(host && renderPages(host, remotes, registry)),
    };
  }

  private async makeCurrent(state: ReleaseState): Promise<void> {
    const files = await this.render(state);
    const generation = path.join('generations', `${Date.now()}-${randomUUID().slice(0, 8)}`);
    await mkdir(path.join(this.root, generation), { recursive: true });
    for (const [name, content] of Object.entries(files))
      await writeFile(path.join(this.root, generation, name), content, { flush: true });

    const link = path.join(this.root, 'drafts', randomUUID());
    await symlink(generation, link);
    await rename(link, path.join(this.root, 'current'));
  }

  /** Removes forgotten versions, old generations and whatever a killed release left. */
  private async removeUnused(state: ReleaseState): Promise<void> {
    const removeFrom = async (
      directory: string,
      isKept: (name: string) => boolean | Promise<boolean>,
    ): Promise<void> => {
      for (const name of await readdir(directory))
        if (!(await isKept(name)))
          await rm(path.join(directory, name), { recursive: true, force: true });
    };
    for (const [name, { history }] of Object.entries(state)) {
      await removeFrom(this.directoryOf(name, ''), (version) =>
        history.some((entry) => entry.version === version),
      );
    }
    await removeFrom(path.join(this.root, 'drafts'), () => false);
    const generations = path.join(this.root, 'generations');
    // A request may be reading from the one before.
    const recent = (await readdir(generations)).sort().slice(-2);
    await removeFrom(
      generations,
      async (name) =>
        recent.includes(name) ||
        Date.now() - (await stat(path.join(generations, name))).mtimeMs < MINUTE_MS,
    );
  }
}

function assertCompatible(host: HostManifest, remotes: RemoteManifest[]): void {
  const lines = remotes.flatMap((remote) =>
    findContractGaps(host.contract, remote).map(
      (gap) => `  ${remote.name} ${remote.version} needs ${gap}`,
    ),
  );
  if (lines.length === 0) return;
  throw new CommandError(
    [
      `Refused, and nothing has changed. Host ${host.version} lacks what a remote needs:`,
      ...lines,
      'Release a host that provides it, or a remote that does without it, first.',
    ].join('\n'),
  );
}
