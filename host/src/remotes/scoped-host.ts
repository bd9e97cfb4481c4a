import { passesGate } from '@portal/shared-contracts/access';
import type { Host, Store } from '@portal/shared-contracts/host';
import { Subscription } from 'rxjs';
import { viewerOf } from '../session/session';
import { Blockers } from './blockers';

export interface Area {
  isPublic: boolean;
  owns: (pathname: string) => boolean;
}

export interface ScopedHost {
  host: Host;
  /** Only this remote's. */
  blockers: Blockers;
  /** Lets the user navigate again, though the remote still has its blockers. */
  unblockNavigation: () => void;
  /** Ends every subscription and blocker that the remote has left. */
  dispose: () => void;
}

/** A view of the store that keeps its last accepted value when the next one isn't accepted. */
function filterStore<Value>(store: Store<Value>, accepts: (value: Value) => boolean): Store<Value> {
  let last = store.get();
  return {
    subscribe: store.subscribe,
    get() {
      const value = store.get();
      if (accepts(value)) last = value;
      return last;
    },
  };
}

/** Runs `cleanUp` once: when the returned function is called, or else when the scope ends. */
function addCleanUp(scope: Subscription, cleanUp: () => void): () => void {
  const subscription = new Subscription(cleanUp);
  scope.add(subscription);
  return () => subscription.unsubscribe();
}

/** The host as one mounted remote sees it. It cleans up after a remote that doesn't. */
export function createScopedHost(
  rootHost: Host,
  { isPublic, owns }: Area,
  report: Host['report'],
): ScopedHost {
  const blockers = new Blockers();
  const mountScope = new Subscription();
  let navigationScope = new Subscription();

  // A remote on its way out must react neither to the next address nor to the end of the session.
  const location = filterStore(rootHost.location, ({ pathname }) => owns(pathname));
  const account = filterStore(rootHost.session.account, (next) => isPublic || next !== null);

  const host: Host = {
    ...rootHost,
    tab: rootHost,
    location,
    session: { ...rootHost.session, account },
    can(gate) {
      const known = account.get();
      return known !== null && passesGate(gate, viewerOf(known));
    },
    bus: {
      publish: rootHost.bus.publish,
      subscribe: (type, listener) => addCleanUp(mountScope, rootHost.bus.subscribe(type, listener)),
    },
    hold(reason) {
      const removeOwnBlocker = addCleanUp(mountScope, blockers.add(reason));
      const removeRootBlocker = addCleanUp(navigationScope, rootHost.hold(reason));
      return () => {
        removeOwnBlocker();
        removeRootBlocker();
      };
    },
    report,
  };

  return {
    host,
    blockers,
    unblockNavigation() {
      navigationScope.unsubscribe();
      navigationScope = new Subscription();
    },
    dispose() {
      navigationScope.unsubscribe();
      mountScope.unsubscribe();
    },
  };
}
