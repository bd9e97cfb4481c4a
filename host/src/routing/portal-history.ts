import type { Host, PortalLocation } from '@portal/shared-contracts/host';
import { Subject } from 'rxjs';
import { State } from '../state';

/** What each entry of the browser's history carries. */
interface Entry {
  index: number;
  key: string;
  state: unknown;
}

export interface Move {
  from: PortalLocation;
  to: PortalLocation;
  /** Back or Forward. */
  isReturn: boolean;
}

const newEntry = (index: number, state: unknown = null): Entry => ({
  index,
  key: Math.random().toString(36).slice(2),
  state,
});

/** The first entry is not ours, nor is one that a `#fragment` link has added. */
function presentEntry(indexIfNew: number): Entry {
  if (typeof (history.state as Partial<Entry> | null)?.index !== 'number')
    history.replaceState(newEntry(indexIfNew), '');
  return history.state as Entry;
}

function locationOf({ key, state }: Entry): PortalLocation {
  const { pathname, search, hash } = location;
  return { pathname, search, hash, key, state };
}

/**
 * The tab's only history. React Router can block a navigation only in its data router, which
 * would add 16 kB to the first load for that one feature.
 */
export class PortalHistory {
  private entry = presentEntry(0);
  private isConfirmed = false;
  readonly location = new State(locationOf(this.entry));
  readonly moves = new Subject<Move>();
  /** A navigation to another page that waits for the user to confirm it. */
  readonly blocked = new State<{ stay: () => void; leave: () => void } | null>(null);

  constructor(private readonly mustAsk: () => boolean) {
    addEventListener('popstate', () => this.onTraversal());
  }

  navigate(to: string, { replace, state }: Parameters<Host['navigate']>[1] = {}): void {
    const go = (): void => {
      const entry = newEntry(this.entry.index + (replace ? 0 : 1), state);
      history[replace ? 'replaceState' : 'pushState'](entry, '', to);
      this.arriveAt(entry, false);
    };
    if (this.isGuarded(new URL(to, location.href).pathname)) this.block(go);
    else go();
  }

  /** The browser has already moved, so blocking it means moving back. */
  private onTraversal(): void {
    const entry = presentEntry(this.entry.index + 1);
    if (entry.key === this.entry.key) return;
    if (this.isConfirmed || !this.isGuarded(location.pathname)) return this.arriveAt(entry, true);

    const steps = entry.index - this.entry.index;
    history.go(-steps);
    this.block(() => {
      this.isConfirmed = true;
      history.go(steps);
    });
  }

  private isGuarded(pathname: string): boolean {
    return pathname !== this.location.get().pathname && this.mustAsk();
  }

  private block(go: () => void): void {
    const stay = (): void => this.blocked.set(null);
    this.blocked.set({
      stay,
      leave() {
        stay();
        go();
      },
    });
  }

  private arriveAt(entry: Entry, isReturn: boolean): void {
    const to = locationOf(entry);
    this.entry = entry;
    this.isConfirmed = false;
    this.blocked.set(null);
    this.moves.next({ from: this.location.get(), to, isReturn });
    this.location.set(to);
  }
}
