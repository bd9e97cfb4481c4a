import type { Host, ReleaseEvent } from '@portal/shared-contracts/host';
import type { Source } from './destination';
import { scrub } from './scrub';

/**
 * It tells one broken browser from many, and is no secret. It is a cookie because localStorage holds
 * only the session. `randomUUID` would need https.
 */
function browserId(): string {
  const digit = (): string => Math.floor(Math.random() * 16).toString(16);
  const id =
    /portal_browser=([\da-f-]{36})/.exec(document.cookie)?.[1] ??
    '00000000-0000-0000-0000-000000000000'.replace(/0/g, digit);
  document.cookie = `portal_browser=${id}; path=/; samesite=strict`;
  return id;
}

/** Tells the gateway how each version fares in this tab, which is how a bad stage gets halted. */
export class ReleaseHealth {
  private readonly sent = new Set<string>();

  constructor(
    private readonly host: Pick<Host, 'api' | 'session'>,
    onScreen: () => Source | undefined,
  ) {
    this.watchUncaughtErrors(onScreen);
  }

  /** An error in an event handler or a promise reaches no error boundary. */
  private watchUncaughtErrors(onScreen: () => Source | undefined): void {
    const note = (error: unknown): void => {
      const source = onScreen();
      const files = `/${source?.remote}/${source?.version}/`;
      // The stack tells the remote's errors from those of a browser extension.
      if (source && error instanceof Error && error.stack?.includes(files))
        this.report(source, 'failed', error);
    };
    addEventListener('error', (event) => note(event.error));
    addEventListener('unhandledrejection', (event) => note(event.reason));
  }

  report(source: Source, event: ReleaseEvent, cause?: unknown): void {
    const profile = this.host.session.account.get()?.profile;
    const key = [profile?.id, source.remote, source.version, event].join();
    // Offline, any version fails to load.
    if (!profile || profile.support_session || !navigator.onLine || this.sent.has(key)) return;
    this.sent.add(key);
    this.send(source, event, cause).catch(() => this.sent.delete(key));
  }

  private async send(source: Source, event: ReleaseEvent, cause: unknown): Promise<void> {
    const error = event === 'failed' ? scrub(String(cause)).slice(0, 1000) : undefined;
    await this.host.api.call('POST /api/v1/web/release_reports', {
      body: { ...source, event, error, browser: browserId() },
    });
  }
}
