import type { RemoteLifecycles, RemoteProps, RemoteRelease } from '@portal/shared-contracts/host';
import type { Shell } from '../shell';
import { State } from '../state';
import type { Holds } from './holds';
import type { Place } from './interrupted-work';
import { lendHost } from './lend-host';
import type { Area } from './lend-host';
import { RemoteParcel } from './parcel';

/** For a failure after mounting. One during it rejects instead. */
type OnFailure = (error: unknown) => void;

export interface MountedRemote {
  release: RemoteRelease;
  holds: Holds;
  reveal: () => void;
  /** Leaves the page and stops its effects, but keeps its state. */
  pause: () => Place;
  resume: (parent: HTMLElement, onFailure: OnFailure) => void;
  unmount: () => Promise<void>;
}

interface MountRequest {
  remote: string;
  release: RemoteRelease;
  lifecycles: RemoteLifecycles;
  parent: HTMLElement;
  area: Area;
  /** Another version is on screen, and stays until this one has proved itself out of sight. */
  isStandby: boolean;
  onFailure: OnFailure;
}

export async function mountRemote(
  { host: tab, reporter }: Shell,
  { remote, release, lifecycles, parent, area, isStandby, onFailure }: MountRequest,
): Promise<MountedRemote> {
  const source = { remote, version: release.version };
  const { host, holds, releaseTab, takeAllBack } = lendHost(tab, area, (error, tag) =>
    reporter.report(error, tag, source),
  );

  const domElement = parent.appendChild(
    Object.assign(document.createElement('div'), { inert: isStandby }),
  );
  const failures: unknown[] = [];
  let fail: OnFailure = (error) => void failures.push(error);
  const isPaused = new State(false);
  const props: RemoteProps = {
    host,
    isPaused,
    namespace: `${remote}@${release.version}`,
    onFailure: (error) => fail(error),
  };
  const parcel = new RemoteParcel({ lifecycles, props }, domElement);

  function leavePage(): void {
    fail = () => undefined;
    domElement.remove();
    if (reporter.mounted === source) reporter.mounted = undefined;
  }
  async function unmount(): Promise<void> {
    leavePage();
    takeAllBack();
    await parcel.unmount();
  }
  function reveal(): void {
    domElement.inert = false;
    Object.assign(domElement.dataset, source);
    reporter.mounted = source;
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
    reveal,
    unmount,
    pause() {
      leavePage();
      releaseTab();
      isPaused.set(true);
      return {
        userId: host.session.account.get()?.profile.id,
        pathname: host.location.get().pathname,
      };
    },
    resume(nextParent, onNextFailure) {
      fail = onNextFailure;
      nextParent.append(domElement);
      reveal();
      isPaused.set(false);
    },
  };
}
