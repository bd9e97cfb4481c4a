import type { Registry } from '@portal/shared-contracts/host';
import { Subject } from 'rxjs';

const TIMEOUT_MS = 4000;

/** Which version of each remote is live. */
export class RemoteRegistry {
  /** After each check, whatever it found: it is also the cue to try a failed version again. */
  readonly checked = new Subject<void>();
  private asked = 0;
  private answered = 0;

  constructor(private releases: Registry) {}

  releaseOf(remote: string): Registry[string] | undefined {
    return this.releases[remote];
  }

  async check(): Promise<void> {
    await this.refresh();
    this.checked.next();
  }

  async refresh(): Promise<void> {
    const turn = ++this.asked;
    try {
      const response = await fetch('/remotes.json', {
        cache: 'no-store',
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      const releases = (await response.json()) as Registry;
      if (!response.ok || turn < this.answered) return;
      this.answered = turn;
      this.releases = releases;
    } catch {
      // What we knew still stands.
    }
  }
}
