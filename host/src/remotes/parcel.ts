import type { RemoteLifecycles, RemoteProps } from '@portal/shared-contracts/host';
import { mountRootParcel } from 'single-spa';
import type { Parcel } from 'single-spa';

/** The slot has its own timeout, so single-spa needn't warn of a slow network. */
const LONG_TIMEOUT = { millis: 60_000, warningMillis: 60_000, dieOnTimeout: false };
const TIMEOUTS = { bootstrap: LONG_TIMEOUT, mount: LONG_TIMEOUT, unmount: LONG_TIMEOUT };

let parcelCount = 0;

/**
 * single-spa keeps every root parcel for good, with all that it refers to. So the parcel reaches
 * the remote and its element only through fields, which are emptied when it unmounts. Closures
 * wouldn't do: the minifier merges their scope with the caller's.
 */
export class RemoteParcel {
  private readonly parcel: Parcel;
  private readonly parcelProps: { domElement?: HTMLElement };

  constructor(
    private remote: { lifecycles: RemoteLifecycles; props: RemoteProps } | undefined,
    domElement: HTMLElement,
  ) {
    this.parcelProps = { domElement };
    const config = {
      name: `parcel-${++parcelCount}`,
      timeouts: TIMEOUTS,
      bootstrap: this.forward.bind(this, 'bootstrap'),
      mount: this.forward.bind(this, 'mount'),
      unmount: this.forward.bind(this, 'unmount'),
    };
    this.parcel = mountRootParcel(config, this.parcelProps as { domElement: HTMLElement });
    // Each of these rejects on a failure too, and one report is enough.
    void Promise.allSettled([
      this.parcel.loadPromise,
      this.parcel.bootstrapPromise,
      this.parcel.unmountPromise,
    ]);
  }

  get mounted(): Promise<unknown> {
    return this.parcel.mountPromise;
  }

  async unmount(): Promise<void> {
    if (this.parcel.getStatus() === 'MOUNTED') await this.parcel.unmount();
    this.remote = undefined;
    delete this.parcelProps.domElement;
  }

  private async forward(step: keyof typeof TIMEOUTS, given: object): Promise<void> {
    await this.remote?.lifecycles[step]({ ...given, ...this.remote.props });
  }
}
