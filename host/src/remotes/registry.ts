import type { Registry } from '@portal/shared-contracts/host';
import { Subject } from 'rxjs';

const TIMEOUT_MS = 4000;

/** Which version of each remote is live. */
export class RemoteRegistry {
  /** Emits after every check, even one that found no change, so that a failed version is tried again. */
  readonly checked = new Subject<void>();
  private lastRequest = 0;
  private lastApplied = 0;

  constructor(private releases: Registry) {}

  releaseOf(remote: string): Registry[string] | undefined {
    return this.releases[remote];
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
      const releases = (await response.json()) as Registry;
      if (!response.ok || request < this.lastApplied) return;
      this.lastApplied = request;
      this.releases = releases;
    } catch {
      // The last known versions stay in use.
    }
  }
}
