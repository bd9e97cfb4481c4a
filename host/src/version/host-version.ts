import { State } from '../state';

/** The main script's address holds the host's version. */
const mainScriptOf = (page: Document): string | undefined =>
  page.querySelector('script[data-main]')?.getAttribute('src') ?? undefined;

/** The host can't swap itself, so a new one is offered as a reload. */
export class HostVersion {
  readonly isOffering = new State(false);
  private readonly running = mainScriptOf(document);
  private live = this.running;
  private declined: string | undefined;
  private readonly offeredAgainFor = new Set<string>();

  async check(): Promise<void> {
    try {
      const response = await fetch(`/index.html?time=${Date.now()}`);
      const found =
        response.ok &&
        mainScriptOf(new DOMParser().parseFromString(await response.text(), 'text/html'));
      if (!found) return;
      this.live = found;
      this.isOffering.set(found !== this.running && found !== this.declined);
    } catch {
      // Offline. The next check will tell.
    }
  }

  /** This version of a remote needs the newer host, so ask once more even if the user has declined. */
  async offerAgainFor(remoteVersion: string): Promise<void> {
    if (this.offeredAgainFor.has(remoteVersion)) return;
    this.offeredAgainFor.add(remoteVersion);
    this.declined = undefined;
    await this.check();
  }

  decline(): void {
    this.declined = this.live;
    this.isOffering.set(false);
  }
}
