import type { RemoteRelease } from '@portal/shared-contracts/host';
import {
  concatMap,
  filter,
  firstValueFrom,
  interval,
  merge,
  startWith,
  Subject,
  takeUntil,
} from 'rxjs';
import type { Shell } from '../shell';
import { State } from '../state';
import { IncompatibleRemoteError, isLoadError, RemoteUnavailableError } from './load-errors';
import { mountRemote } from './mount';
import type { MountedRemote } from './mounted-remote';
import type { Area } from './scoped-host';

export type SlotStatus = 'loading' | 'ready' | 'swap-waiting' | 'unavailable' | 'crashed';

/** The error panel shows after this long. A load that succeeds later still replaces it. */
const ERROR_PANEL_AFTER_MS = 8500;

const IDLE_CHECK_MS = 100;

const isIdle = ({ blockers, input }: MountedRemote): boolean =>
  blockers.isEmpty() && !input.isUnderWay();

/** The place on the page where one remote runs, kept on its live version. */
export class RemoteSlot {
  readonly status = new State<SlotStatus>('loading');
  private readonly updateRequested = new Subject<void>();
  private readonly closed = new Subject<void>();
  private parent: HTMLElement | undefined;
  private mounted: MountedRemote | undefined;
  private deadline: number | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly remote: string,
    private readonly area: Area,
  ) {}

  /** Returns the function that closes it. */
  open(parent: HTMLElement): () => void {
    this.parent = parent;
    this.showLoading();
    if (!this.area.isPublic) this.resumeInterrupted(parent);
    merge(this.shell.registry.checked, this.updateRequested)
      .pipe(
        startWith(undefined),
        concatMap(() => (this.mounted ? this.swap() : this.mountAnyVersion())),
        takeUntil(this.closed),
      )
      .subscribe();

    return () => {
      this.parent = undefined;
      this.closed.next();
      clearTimeout(this.deadline);
      if (this.mounted && this.isInterrupted(this.mounted))
        this.shell.interrupted.pause(this.mounted);
      // A React root can't be unmounted while another renders, and the parcel waits a tick.
      else void this.mounted?.unmount();
      this.mounted = undefined;
    };
  }

  retry(): void {
    if (this.mounted || this.status.get() === 'loading') return;
    this.showLoading();
    this.updateRequested.next();
  }

  private isInterrupted({ blockers }: MountedRemote): boolean {
    return !this.area.isPublic && this.shell.session.hasExpired() && blockers.hasUnsaved();
  }

  private resumeInterrupted(parent: HTMLElement): void {
    const { host, interrupted } = this.shell;
    const mounted = interrupted.takeIfMatching({
      userId: host.session.account.get()?.profile.id,
      pathname: host.location.get().pathname,
    });
    mounted?.resume(parent, (error) => void this.recover(mounted.release, error));
    this.mounted = mounted;
  }

  /** The live version, else the last good one of this tab, else the registry's previous one. */
  private async mountAnyVersion(): Promise<void> {
    const { registry, loader } = this.shell;
    const tried = new Map<string, unknown>();
    const nextUntried = (): RemoteRelease | undefined => {
      const live = registry.releaseOf(this.remote);
      return [live, loader.lastGoodOf(this.remote), live?.previous].find(
        (release) => release && !tried.has(release.version),
      );
    };

    for (let release = nextUntried(); release && this.parent; release = nextUntried()) {
      try {
        return await this.show(await this.mountVersion(release));
      } catch (error) {
        tried.set(release.version, error);
        this.handleFailure(release, error);
        // The tab may have missed a release, and be asking for files that are gone.
        if (tried.size === 1) await registry.refresh();
      }
    }
    const [firstError = new RemoteUnavailableError()] = tried.values();
    this.setStatus(isLoadError(firstError) ? 'unavailable' : 'crashed');
  }

  private async swap(): Promise<void> {
    const { registry, loader } = this.shell;
    const current = this.mounted;
    const live = registry.releaseOf(this.remote);
    if (!current || !live || live.version === current.release.version)
      return this.setStatus('ready');

    try {
      await loader.load(this.remote, live);
      if (isIdle(current)) {
        const next = await this.mountVersion(live);
        current.input.compareWith(next.page);
        // The user may also have begun something in the meantime.
        if (isIdle(current)) return await this.show(next);
        await next.unmount();
      }
      this.setStatus('swap-waiting');
      const unblocked = interval(IDLE_CHECK_MS).pipe(filter(() => isIdle(current)));
      await firstValueFrom(merge(unblocked, registry.checked, this.closed));
      this.updateRequested.next();
    } catch (error) {
      this.handleFailure(live, error);
      if (this.mounted) this.setStatus('ready');
    }
  }

  private async mountVersion(release: RemoteRelease): Promise<MountedRemote> {
    const { remote, area, shell } = this;
    const lifecycles = await shell.loader.load(remote, release);
    if (!this.parent) throw new SlotClosed();
    const source = { remote, version: release.version };
    shell.releaseHealth.report(source, 'loaded');
    const mounted = await mountRemote(shell, {
      remote,
      release,
      lifecycles,
      area,
      // Off the page, or its fields and the prerendered ones would share their ids.
      parent: shell.prerendered.isShown() ? document.createElement('div') : this.parent,
      isStandby: this.mounted !== undefined,
      onFailure: (error) => void this.recover(release, error),
    });
    shell.releaseHealth.report(source, 'mounted');
    await shell.prerendered.betweenGestures();
    return mounted;
  }

  private async show(next: MountedRemote): Promise<void> {
    if (!this.parent) return next.unmount();
    const previous = this.mounted;
    const { scrollX, scrollY } = window;
    // All in one frame, so that the page neither flashes nor loses its height.
    this.mounted = next;
    next.reveal();
    const isDetached = !next.page.isConnected;
    if (isDetached) this.parent.append(next.page);
    this.shell.prerendered.replaceWith(next.page);
    previous?.input.moveFocusTo(next.page);
    const unmounted = previous?.unmount();
    if (previous || isDetached) scrollTo(scrollX, scrollY);
    this.setStatus('ready');
    await unmounted;
    this.shell.loader.keepOnly(this.remote, next.release);
  }

  /** The mounted version has failed. A newer one takes over if there is one; the user retries if not. */
  private async recover(release: RemoteRelease, error: unknown): Promise<void> {
    const failed = this.mounted;
    this.mounted = undefined;
    this.showLoading();
    await failed?.unmount();
    this.handleFailure(release, error);
    await this.shell.registry.refresh();
    if (this.shell.registry.releaseOf(this.remote)?.version !== release.version)
      this.updateRequested.next();
    else this.setStatus(isLoadError(error) ? 'unavailable' : 'crashed');
  }

  private handleFailure(release: RemoteRelease, error: unknown): void {
    if (error instanceof SlotClosed) return;
    const { loader, reporter, releaseHealth, hostVersion } = this.shell;
    const source = { remote: this.remote, version: release.version };
    loader.discard(release);
    reporter.report(error, 'ErrorBoundary', source);
    // That is the fault of this tab's old host, and not of the version.
    if (error instanceof IncompatibleRemoteError) void hostVersion.offerAgainFor(release.version);
    else releaseHealth.report(source, 'failed', error);
  }

  private showLoading(): void {
    this.setStatus('loading');
    this.deadline = setTimeout(() => this.status.set('unavailable'), ERROR_PANEL_AFTER_MS);
  }

  private setStatus(status: SlotStatus): void {
    clearTimeout(this.deadline);
    this.status.set(status);
  }
}

class SlotClosed extends Error {}
