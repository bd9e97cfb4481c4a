import { State } from '../state';
import type { MountedRemote } from './mount';

/** Where a remote was mounted, and for whom. */
export interface Place {
  userId: string | undefined;
  pathname: string;
}

/**
 * A remote whose session ended while it had unsaved input. It waits in memory, paused and off the
 * page, and comes back only for the same user at the same address.
 */
export class InterruptedWork {
  readonly kept = new State<{ mounted: MountedRemote; place: Place } | undefined>(undefined);

  keep(mounted: MountedRemote): void {
    this.kept.set({ mounted, place: mounted.pause() });
  }

  /** Any other signed-in page ends the wait. */
  takeAt({ userId, pathname }: Place): MountedRemote | undefined {
    const kept = this.kept.get();
    this.kept.set(undefined);
    if (kept?.place.pathname === pathname && kept.place.userId === userId) return kept.mounted;
    void kept?.mounted.unmount();
    return undefined;
  }
}
