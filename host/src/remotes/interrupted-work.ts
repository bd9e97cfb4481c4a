import { State } from '../state';
import type { MountContext, MountedRemote } from './mounted-remote';

/**
 * A remote whose session ended while it had unsaved input. It waits in memory, paused and off the
 * page, and comes back only for the same user at the same address.
 */
export class InterruptedWork {
  readonly paused = new State<{ mounted: MountedRemote; context: MountContext } | undefined>(
    undefined,
  );

  pause(mounted: MountedRemote): void {
    this.paused.set({ mounted, context: mounted.pause() });
  }

  /** Gives the paused remote if it was this user's at this address, and unmounts it otherwise. */
  takeIfMatching({ userId, pathname }: MountContext): MountedRemote | undefined {
    const paused = this.paused.get();
    if (!paused) return undefined;
    this.paused.set(undefined);
    const { mounted, context } = paused;
    if (context.pathname === pathname && context.userId === userId) return mounted;
    void mounted.unmount();
    return undefined;
  }
}
