import type { RemoteRelease } from './releases';

/** Who gets a staged version: a share of the dealers, those named, or both. */
export interface StageAudience {
  percent: number;
  tppNumbers: string[];
}

export interface Stage extends StageAudience {
  id: string;
  since: string;
  release: RemoteRelease;
}

/** `current/rollouts.json` in the releases folder. Gateways read it, and browsers never get it. */
export type Rollouts = Record<string, { live: string; stage?: Stage }>;

/** `failed` is a version that didn't load or mount, or that threw once it ran. */
export const RELEASE_EVENTS = ['loaded', 'mounted', 'failed'] as const;
export type ReleaseEvent = (typeof RELEASE_EVENTS)[number];
