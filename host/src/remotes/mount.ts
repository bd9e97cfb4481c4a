import type {
  Host,
  PortalLocation,
  RemoteLifecycles,
  RemoteRelease,
  Store,
} from '@portal/shared-contracts/host';
import { Subscription } from 'rxjs';
import type { Shell } from '../shell';
import { Holds } from './holds';
import { RemoteParcel } from './parcel';

export interface MountedRemote {
  release: RemoteRelease;
  holds: Holds;
  reveal: () => void;
  unmount: () => Promise<void>;
}

interface MountRequest {
  remote: string;
  release: RemoteRelease;
  lifecycles: RemoteLifecycles;
  parent: HTMLElement;
  owns: (pathname: string) => boolean;
  /** For a failure after mounting. One during it rejects instead. */
  onFailure: (error: unknown) => void;
}

/** A remote on its way out must not react to the address of the one that comes next. */
function locationWithin(
  location: Store<PortalLocation>,
  owns: MountRequest['owns'],
): Store<PortalLocation> {
  let last = location.get();
  return {
    subscribe: location.subscribe,
    get: () => (owns(location.get().pathname) ? (last = location.get()) : last),
  };
}

/**
 * Mounts a version out of sight, so that the one on screen stays until this one has proved itself.
 * Whatever it takes from the host is given back when it unmounts, even if it forgets to.
 */
export async function mountUnseen(
  { host, reporter }: Shell,
  { remote, release, lifecycles, parent, owns, onFailure }: MountRequest,
): Promise<MountedRemote> {
  const source = { remote, version: release.version };
  const holds = new Holds();
  const borrowed = new Subscription();
  const lend = (giveBack: () => void): (() => void) => {
    const loan = new Subscription(giveBack);
    borrowed.add(loan);
    return () => loan.unsubscribe();
  };
  const ownHost: Host = {
    ...host,
    location: locationWithin(host.location, owns),
    bus: {
      publish: host.bus.publish,
      subscribe: (type, react) => lend(host.bus.subscribe(type, react)),
    },
    hold(reason) {
      const releases = [host.hold(reason), holds.add(reason)];
      return lend(() => releases.forEach((giveBack) => giveBack()));
    },
    report: (error, tag) => reporter.report(error, tag, source),
  };

  const domElement = parent.appendChild(
    Object.assign(document.createElement('div'), { inert: true }),
  );
  const failures: unknown[] = [];
  let fail = (error: unknown): void => void failures.push(error);
  const props = {
    host: ownHost,
    namespace: `${remote}@${release.version}`,
    onFailure: (error: unknown) => fail(error),
  };
  const parcel = new RemoteParcel({ lifecycles, props }, domElement);

  async function unmount(): Promise<void> {
    fail = () => undefined;
    borrowed.unsubscribe();
    domElement.remove();
    if (reporter.mounted === source) reporter.mounted = undefined;
    await parcel.unmount();
  }

  await parcel.mounted.catch(fail);
  if (failures.length > 0) {
    await unmount();
    throw failures[0];
  }

  fail = onFailure;
  return {
    release,
    holds,
    unmount,
    reveal() {
      domElement.inert = false;
      Object.assign(domElement.dataset, source);
      reporter.mounted = source;
    },
  };
}
