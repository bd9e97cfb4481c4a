import type { BootData } from '@portal/shared-contracts/host';
import { ERROR_SAMPLING } from '@portal/shared-contracts/rules';
import {
  browserTracingIntegration,
  captureException,
  init,
  replayIntegration,
} from '@sentry/browser';
import type { Destination } from './destination';
import { scrubAll } from './scrub';

/** Starts Sentry. This file, and the SDK with it, is fetched only when a DSN is set. */
export function startSentry(dsn: string, { release, hostVersion }: BootData): Destination {
  // A replay records the page's address as it is, and these hold a token, a provider's code or a SAML request.
  const mayRecord = !/[?&](jwt|token|code|SAMLRequest)=/.test(location.search);

  init({
    dsn,
    release: `v${release}`,
    environment: 'production',
    initialScope: { tags: { host_version: hostVersion } },
    ...ERROR_SAMPLING,
    integrations: [
      browserTracingIntegration(),
      ...(mayRecord
        ? [replayIntegration({ useCompression: false, beforeAddRecordingEvent: scrubAll })]
        : []),
    ],
    beforeSend: (event) => scrubAll({ ...event, sdkProcessingMetadata: undefined }),
    beforeSendTransaction: (event) => scrubAll({ ...event, sdkProcessingMetadata: undefined }),
    beforeBreadcrumb: (breadcrumb) =>
      scrubAll({
        ...breadcrumb,
        data: { ...breadcrumb.data, arguments: undefined, 'http.query': undefined },
      }),
    beforeSendSpan: (span) =>
      scrubAll({ ...span, data: { ...span.data, 'http.query': undefined } }),
  });

  return (error, tag, source) =>
    void captureException(error, {
      tags: { tag, remote: source?.remote, remote_version: source?.version },
    });
}
