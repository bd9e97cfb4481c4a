import { DAY_MS } from '@portal/shared-contracts/rules';

export interface PackageState {
  live: string;
  previous?: string;
  /** Newest first. */
  history: { version: string; at: string }[];
  /** The source's version when `npm start` or a Compose service last looked. */
  synced?: string;
  /** A version released by hand since then. */
  released?: string;
}

export type ReleaseState = Record<string, PackageState>;

const KEEP_LAST = 10;
const KEEP_YOUNGER_THAN_MS = 7 * DAY_MS;

/** Makes a version live, and forgets those that no open tab is likely to need any more. */
export function makeLive(
  state: PackageState | undefined,
  version: string,
  now: Date,
): PackageState {
  if (state?.live === version) return state;
  const previous = state?.live;
  const history = [
    { version, at: now.toISOString() },
    ...(state?.history ?? []).filter((entry) => entry.version !== version),
  ].filter(
    (entry, index) =>
      index < KEEP_LAST ||
      entry.version === previous ||
      now.getTime() - Date.parse(entry.at) < KEEP_YOUNGER_THAN_MS,
  );
  return { ...state, live: version, previous, history };
}

/** False for source that was seen or released before, so that a restart undoes no release or rollback. */
export function isNewSource(state: PackageState | undefined, version: string): boolean {
  return version !== state?.synced && version !== state?.released;
}

export function sync(state: PackageState | undefined, version: string, now: Date): PackageState {
  if (state && !isNewSource(state, version)) return { ...state, synced: version };
  return { ...makeLive(state, version, now), synced: version, released: undefined };
}
