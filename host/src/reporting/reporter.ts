import type { ApiClient } from '@portal/shared-contracts/api';
import type { BootData } from '@portal/shared-contracts/host';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import type { ErrorTag } from '@portal/shared-contracts/rules';
import type { Destination, Source } from './destination';
import { scrub } from './scrub';

const MAX_REPORTS_A_MINUTE = 20;

/** Sends errors to Sentry when the gateway names a DSN, and to the gateway's log otherwise. */
export class Reporter {
  /** The remote on screen. A report that names no source is attributed to it. */
  mounted: Source | undefined;
  private destination: Promise<Destination> | undefined;
  private readonly recent = new Set<string>();

  constructor(
    private readonly boot: BootData,
    private readonly api: () => ApiClient,
  ) {}

  /** Sentry has to be running before an error in order to replay it, but not before the first page. */
  start(): void {
    setTimeout(() => void this.findDestination(), 2000);
  }

  report(thrown: unknown, tag: ErrorTag, source = this.mounted): void {
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    const fingerprint = [tag, source?.version, error.message].join();
    if (this.recent.has(fingerprint) || this.recent.size >= MAX_REPORTS_A_MINUTE) return;
    this.recent.add(fingerprint);
    setTimeout(() => this.recent.delete(fingerprint), MINUTE_MS);
    void this.findDestination().then((send) => send(error, tag, source));
  }

  private findDestination(): Promise<Destination> {
    return (this.destination ??= this.api()
      .call('GET /api/v1/web/meta/error_reporting', {})
      .then(async ({ sentry_dsn: dsn }) =>
        dsn
          ? (await import(/* webpackChunkName: "sentry" */ './sentry')).startSentry(dsn, this.boot)
          : this.toGatewayLog,
      )
      .catch(() => {
        this.destination = undefined;
        return this.toGatewayLog;
      }));
  }

  private readonly toGatewayLog: Destination = (error, tag, source) => {
    const body = {
      tag,
      message: scrub(error.message).slice(0, 1000),
      stack: scrub(error.stack ?? '').slice(0, 4000),
      path: location.pathname.slice(0, 500),
      host_version: this.boot.hostVersion,
      remote: source?.remote,
      remote_version: source?.version,
    };
    // If even this fails, there is nowhere left to say so.
    this.api()
      .call('POST /api/v1/web/error_reports', { body })
      .catch(() => undefined);
  };
}
