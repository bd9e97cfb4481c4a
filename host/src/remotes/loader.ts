import { findContractGaps } from '@portal/shared-contracts/host';
import type {
  HostContract,
  RemoteLifecycles,
  RemoteManifest,
  RemoteRelease,
} from '@portal/shared-contracts/host';
import { unregisterRemote } from './federation-internals';
import { fetchManifest, loadContainer } from './fetch-files';
import { IncompatibleRemoteError } from './load-errors';
import { preloadShares, provideShares } from './shares';

interface Load {
  remote: string;
  release: RemoteRelease;
  lifecycles: Promise<RemoteLifecycles>;
  manifest?: RemoteManifest;
}

const directoryOf = ({ manifest }: RemoteRelease): string =>
  manifest.slice(0, manifest.lastIndexOf('/') + 1);

/** Loads versions of remotes, and unloads them completely, so that swaps leak no memory. */
export class RemoteLoader {
  private readonly federation = provideShares();
  /** By the manifest's address. */
  private readonly loads = new Map<string, Load>();
  private readonly lastGood = new Map<string, RemoteRelease>();

  constructor(private readonly contract: HostContract) {}

  load(remote: string, release: RemoteRelease): Promise<RemoteLifecycles> {
    const known = this.loads.get(release.manifest);
    if (known) return known.lifecycles;

    const load: Load = {
      remote,
      release,
      lifecycles: this.fetch(release, (manifest) => (load.manifest = manifest)),
    };
    this.loads.set(release.manifest, load);
    load.lifecycles.catch(() => this.discard(release));
    return load.lifecycles;
  }

  /** The version that last mounted in this tab. */
  lastGoodOf(remote: string): RemoteRelease | undefined {
    return this.lastGood.get(remote);
  }

  /** This version has mounted, so the remote's others can go. */
  keepOnly(remote: string, release: RemoteRelease): void {
    this.lastGood.set(remote, release);
    for (const load of this.loads.values()) {
      if (load.remote === remote && load.release.manifest !== release.manifest)
        this.discard(load.release);
    }
  }

  /** The next load starts afresh, which also clears what React and webpack remember of a failure. */
  discard(release: RemoteRelease): void {
    const container = this.loads.get(release.manifest)?.manifest?.container;
    this.loads.delete(release.manifest);
    if (!container) return;

    unregisterRemote(this.federation, container);
    Reflect.set(globalThis, container, undefined);
    Reflect.deleteProperty(globalThis, `${container}_chunks`);
    for (const link of document.querySelectorAll(`link[href*="${directoryOf(release)}"]`))
      link.remove();
  }

  private async fetch(
    release: RemoteRelease,
    onManifest: (manifest: RemoteManifest) => void,
  ): Promise<RemoteLifecycles> {
    const manifest = await fetchManifest(release.manifest);
    const gaps = findContractGaps(this.contract, manifest);
    if (gaps.length > 0)
      throw new IncompatibleRemoteError(
        `${manifest.name} ${manifest.version} needs ${gaps.join(', ')}`,
      );
    onManifest(manifest);

    const { container, preload } = manifest;
    const entry = directoryOf(release) + manifest.entry;
    preloadShares(preload.shares);
    await loadContainer(entry, container);
    this.federation.registerRemotes([{ name: container, entry, type: 'global' }]);
    const exposed = await this.federation.loadRemote<{ default?: RemoteLifecycles }>(container);
    if (!exposed?.default?.mount)
      throw new Error(
        `${manifest.name} must export createRemote(…) as the default of src/index.tsx`,
      );
    return exposed.default;
  }
}
