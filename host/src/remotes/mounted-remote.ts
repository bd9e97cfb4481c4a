import type { RemoteRelease } from '@portal/shared-contracts/host';
import type { Blockers } from './blockers';
import type { UserInput } from './user-input';

/** Where a remote was mounted, and for whom. */
export interface MountContext {
  userId: string | undefined;
  pathname: string;
}

/** For a failure after mounting. One during it rejects instead. */
export type OnFailure = (error: unknown) => void;

export interface MountedRemote {
  release: RemoteRelease;
  blockers: Blockers;
  page: HTMLElement;
  input: UserInput;
  reveal: () => void;
  /** Leaves the page and stops its effects, but keeps its state. */
  pause: () => MountContext;
  resume: (parent: HTMLElement, onFailure: OnFailure) => void;
  unmount: () => Promise<void>;
}
