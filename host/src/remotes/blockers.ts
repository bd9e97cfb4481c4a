import type { HoldReason } from '@portal/shared-contracts/host';
import { State } from '../state';

/** The unsaved forms and open dialogs that block a hot swap or a navigation. `Host.hold` adds one. */
export class Blockers {
  readonly active = new State<readonly { reason: HoldReason }[]>([]);

  /** Returns the function that removes it. */
  add(reason: HoldReason): () => void {
    const blocker = { reason };
    this.active.set([...this.active.get(), blocker]);
    return () => this.active.set(this.active.get().filter((other) => other !== blocker));
  }

  isEmpty(): boolean {
    return this.active.get().length === 0;
  }

  hasUnsaved(): boolean {
    return this.active.get().some(({ reason }) => reason === 'unsaved');
  }
}
