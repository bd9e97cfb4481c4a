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
import type { StageAudience } from '@portal/shared-contracts/host';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { lock } from 'proper-lockfile';
import type { Build } from '../build/build-package';
import { CommandError } from '../command-error';
import { HOST } from '../project';
import { moveIntoPlace, readJson } from './files';
import { pathOf } from './pages';
import { renderCurrent } from './render';
import { makeLive, nextRollback, rollBack, servedVersions, stage, sync } from './state';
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

  stage(build: Build, audience: StageAudience): Promise<ReleaseState> {
    const { name, version } = build;
    return this.change([build], (state) => {
      const current = state[name];
      if (name === HOST)
        throw new CommandError("The host can't be staged, since it loads before anyone signs in.");
      if (!current)
        throw new CommandError(
          `${name} has no live version to fall back on. Release it without --stage first.`,
        );
      if (current.live === version)
        throw new CommandError(`${name} ${version} is already live for every dealer.`);
      return { ...state, [name]: stage(current, version, audience, new Date()) };
    });
  }

  /** `stageId` is the stage that the caller has checked, which someone may have replaced since. */
  promote(name: string, stageId: string): Promise<ReleaseState> {
    return this.change([], (state) => {
      const current = state[name];
      if (current?.stage?.id !== stageId)
        throw new CommandError(`The stage of ${name} has just changed. See: npm run releases`);
      const { version } = current.stage;
      return { ...state, [name]: { ...makeLive(current, version, new Date()), released: version } };
    });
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
      const current = state[name];
      const version = to ?? (current && nextRollback(current));
      if (!version) throw new CommandError(`${name} has no earlier version to roll back to.`);
      if (!current?.history.some((entry) => entry.version === version))
        throw new CommandError(
          `${name} has no version ${version}. See: npm run releases -- ${name}`,
        );
      if (version === current.live && !current.stage) return state;
      return { ...state, [name]: rollBack(current, version, new Date()) };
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
        if (servedVersions(after[build.name]).includes(build.version)) await this.install(build);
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

  private async makeCurrent(state: ReleaseState): Promise<void> {
    const files = await renderCurrent(this.root, state);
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
    for (const [name, packageState] of Object.entries(state)) {
      const served = servedVersions(packageState);
      await removeFrom(this.directoryOf(name, ''), (version) => served.includes(version));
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
