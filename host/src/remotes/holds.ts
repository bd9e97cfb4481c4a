import type { HoldReason } from '@portal/shared-contracts/host';
import { State } from '../state';

/** The unsaved forms and open dialogs, of the whole tab or of one mounted remote. */
export class Holds {
  readonly held = new State<readonly { reason: HoldReason }[]>([]);

  add(reason: HoldReason): () => void {
    const hold = { reason };
    this.held.set([...this.held.get(), hold]);
    return () => this.held.set(this.held.get().filter((other) => other !== hold));
  }

  isEmpty(): boolean {
    return this.held.get().length === 0;
  }

  hasUnsaved(): boolean {
    return this.held.get().some(({ reason }) => reason === 'unsaved');
  }
}
