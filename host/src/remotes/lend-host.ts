import { passesGate } from '@portal/shared-contracts/access';
import type { Host, Store } from '@portal/shared-contracts/host';
import { Subscription } from 'rxjs';
import { viewerOf } from '../session/session';
import { Holds } from './holds';

export interface Area {
  isPublic: boolean;
  owns: (pathname: string) => boolean;
}

export interface LentHost {
  host: Host;
  /** This remote's alone. */
  holds: Holds;
  /** Stops this remote's holds from guarding the tab. */
  releaseTab: () => void;
  takeAllBack: () => void;
}

/** Stays at the last value that was wanted. */
function keepingTo<Value>(store: Store<Value>, isWanted: (value: Value) => boolean): Store<Value> {
  let last = store.get();
  return {
    subscribe: store.subscribe,
    get: () => (isWanted(store.get()) ? (last = store.get()) : last),
  };
}

/** The host as one mounted remote sees it. What the remote takes comes back even if it forgets. */
export function lendHost(tab: Host, { isPublic, owns }: Area, report: Host['report']): LentHost {
  const holds = new Holds();
  const loans = new Subscription();
  let tabHolds = new Subscription();
  const lend = (giveBack: () => void, ledger = loans): Subscription => {
    const loan = new Subscription(giveBack);
    ledger.add(loan);
    return loan;
  };
  const releaseTab = (): void => {
    tabHolds.unsubscribe();
    tabHolds = new Subscription();
  };
  loans.add(releaseTab);

  // A remote on its way out must react neither to the next address nor to the end of the session.
  const location = keepingTo(tab.location, ({ pathname }) => owns(pathname));
  const account = keepingTo(tab.session.account, (next) => isPublic || next !== null);

  const host: Host = {
    ...tab,
    tab,
    location,
    session: { ...tab.session, account },
    can(gate) {
      const known = account.get();
      return known !== null && passesGate(gate, viewerOf(known));
    },
    bus: {
      publish: tab.bus.publish,
      subscribe(type, react) {
        const loan = lend(tab.bus.subscribe(type, react));
        return () => loan.unsubscribe();
      },
    },
    hold(reason) {
      const loan = lend(holds.add(reason));
      loan.add(lend(tab.hold(reason), tabHolds));
      return () => loan.unsubscribe();
    },
    report,
  };
  return { host, holds, releaseTab, takeAllBack: () => loans.unsubscribe() };
}
