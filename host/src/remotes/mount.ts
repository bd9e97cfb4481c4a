import type { RemoteLifecycles, RemoteProps, RemoteRelease } from '@portal/shared-contracts/host';
import type { Shell } from '../shell';
import { State } from '../state';
import type { MountedRemote, OnFailure } from './mounted-remote';
import { RemoteParcel } from './parcel';
import { createScopedHost } from './scoped-host';
import type { Area } from './scoped-host';
import { UserInput } from './user-input';

interface MountRequest {
  remote: string;
  release: RemoteRelease;
  lifecycles: RemoteLifecycles;
  parent: HTMLElement;
  area: Area;
  /** Another version is on screen, and stays until this one has mounted out of sight. */
  isStandby: boolean;
  onFailure: OnFailure;
}

export async function mountRemote(
  { host: rootHost, reporter }: Shell,
  { remote, release, lifecycles, parent, area, isStandby, onFailure }: MountRequest,
): Promise<MountedRemote> {
  const source = { remote, version: release.version };
  const { host, blockers, unblockNavigation, dispose } = createScopedHost(
    rootHost,
    area,
    (error, tag) => reporter.report(error, tag, source),
  );

  const domElement = document.createElement('div');
  domElement.inert = isStandby;
  parent.append(domElement);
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
    dispose();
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
    blockers,
    page: domElement,
    input: new UserInput(domElement),
    reveal,
    unmount,
    pause() {
      leavePage();
      unblockNavigation();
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
