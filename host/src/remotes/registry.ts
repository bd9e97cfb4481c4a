import type { Registry } from '@portal/shared-contracts/host';
import { SiteMap } from '@portal/shared-contracts/routes';
import { Subject } from 'rxjs';
import { State } from '../state';

const TIMEOUT_MS = 4000;

/** Which version of each remote this tab should run, and the routes and menu that those declare. */
export class RemoteRegistry {
  /** Emits after every check, even one that found no change, so that a failed version is tried again. */
  readonly checked = new Subject<void>();
  readonly siteMap: State<SiteMap>;
  private staged: Registry = {};
  private lastRequest = 0;
  private lastApplied = 0;

  constructor(private live: Registry) {
    this.siteMap = new State(this.buildSiteMap());
  }

  releaseOf(remote: string): Registry[string] | undefined {
    const staged = this.staged[remote];
    return staged ? { ...staged, previous: this.live[remote] } : this.live[remote];
  }

  /** The versions that the signed-in dealer gets in place of the live ones. */
  setStaged(staged: Registry = {}): void {
    if (JSON.stringify(staged) === JSON.stringify(this.staged)) return;
    this.staged = staged;
    this.siteMap.set(this.buildSiteMap());
    this.checked.next();
  }

  async check(): Promise<void> {
    await this.refresh();
    this.checked.next();
  }

  async refresh(): Promise<void> {
    const request = ++this.lastRequest;
    try {
      const response = await fetch('/remotes.json', {
        cache: 'no-store',
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      const live = (await response.json()) as Registry;
      if (!response.ok || request < this.lastApplied) return;
      this.lastApplied = request;
      if (JSON.stringify(live) === JSON.stringify(this.live)) return;
      this.live = live;
      this.siteMap.set(this.buildSiteMap());
    } catch {
      // The last known versions stay in use.
    }
  }

  private buildSiteMap(): SiteMap {
    const releases = Object.entries({ ...this.live, ...this.staged });
    return new SiteMap(
      Object.fromEntries(
        releases.map(([name, { navigation = { paths: [] } }]) => [name, navigation]),
      ),
    );
  }
}
