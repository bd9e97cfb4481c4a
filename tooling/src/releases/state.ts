import { randomUUID } from 'node:crypto';
import type { StageAudience } from '@portal/shared-contracts/host';
import { DAY_MS } from '@portal/shared-contracts/rules';

export interface StageState extends StageAudience {
  /** A new one for each staging, so that a version which was halted can be tried again. */
  id: string;
  version: string;
  since: string;
}

export interface PackageState {
  live: string;
  /** The first of `earlier`. */
  previous?: string;
  /** Where one rollback after another leads. Format version 1 has none. */
  earlier?: string[];
  /** Newest first. */
  history: { version: string; at: string }[];
  /** Set by a rollback. Only a release or a promotion clears it. Format version 1 has none. */
  pinned?: boolean;
  stage?: StageState;
  /** The last staged version. Tabs may still run it after its stage has ended. */
  lastStaged?: string;
  /** The source's version when `npm start` or a Compose service last looked. */
  synced?: string;
  /** A version released by hand since then. */
  released?: string;
}

export type ReleaseState = Record<string, PackageState>;

const KEEP_LAST = 10;
const KEEP_YOUNGER_THAN_MS = 7 * DAY_MS;

/** In format version 1, only a rollback made a version live that wasn't the last one published. */
export const isPinned = ({ pinned, live, released, synced }: PackageState): boolean =>
  pinned ?? live !== (released ?? synced ?? live);

function rollbackTargets(state: PackageState): string[] {
  if (state.earlier) return state.earlier;
  const older = state.history.slice(1).map(({ version }) => version);
  return isPinned(state) ? older.filter((version) => version !== state.previous) : older;
}

/** Also forgets the versions that no open tab is likely to need any more. */
function withLive(
  state: PackageState | undefined,
  version: string,
  targets: string[],
  now: Date,
): PackageState {
  const others = (state?.history ?? []).filter((entry) => entry.version !== version);
  const history = [{ version, at: now.toISOString() }, ...others].filter(
    (entry, index) =>
      index < KEEP_LAST ||
      entry.version === targets[0] ||
      now.getTime() - Date.parse(entry.at) < KEEP_YOUNGER_THAN_MS,
  );
  const earlier = targets.filter(
    (target) => target !== version && history.some((entry) => entry.version === target),
  );
  return { ...state, live: version, previous: earlier[0], earlier, history };
}

/** Makes a version live for everyone, which ends any stage and any pin. */
export function makeLive(
  state: PackageState | undefined,
  version: string,
  now: Date,
): PackageState {
  const targets = state ? [state.live, ...rollbackTargets(state)] : [];
  const next = state?.live === version ? state : withLive(state, version, targets, now);
  return { ...next, pinned: false, stage: undefined };
}

/** While a version is staged, a rollback ends the stage and leaves the live version. */
export const nextRollback = (state: PackageState): string | undefined =>
  state.stage ? state.live : rollbackTargets(state)[0];

export function servedVersions(state: PackageState | undefined): string[] {
  const kept = state?.history.map(({ version }) => version) ?? [];
  return state?.lastStaged ? [...kept, state.lastStaged] : kept;
}

/** The version that is left is no target of a later rollback, nor is any that this one skips. */
export function rollBack(state: PackageState, version: string, now: Date): PackageState {
  if (version === state.live) return { ...state, pinned: true, stage: undefined };
  const targets = rollbackTargets(state);
  const remaining = targets.slice(targets.indexOf(version) + 1);
  return { ...withLive(state, version, remaining, now), pinned: true, stage: undefined };
}

export function stage(
  state: PackageState,
  version: string,
  audience: StageAudience,
  now: Date,
): PackageState {
  const since = state.stage?.version === version ? state.stage.since : now.toISOString();
  return {
    ...state,
    lastStaged: version,
    stage: { ...audience, id: randomUUID(), version, since },
  };
}

/** False for source that was seen or released before, and while a rollback or a stage is in force. */
export function isNewSource(state: PackageState | undefined, version: string): boolean {
  if (!state) return true;
  if (isPinned(state) || state.stage) return false;
  return version !== state.synced && version !== state.released;
}

export function sync(state: PackageState | undefined, version: string, now: Date): PackageState {
  if (state && !isNewSource(state, version))
    return { ...state, pinned: isPinned(state), synced: version };
  return { ...makeLive(state, version, now), synced: version, released: undefined };
}
