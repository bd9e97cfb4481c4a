import { pruneActivity } from '../activity/prune';
import type { Feature } from '../feature';
import { removeExpiredKeys } from '../http/idempotency';
import { handleHealth } from './health';
import { describeApi } from './openapi';

export const systemFeature: Feature = {
  tasks: [removeExpiredKeys, pruneActivity],

  routes(router, services) {
    handleHealth(router, services);

    router.handleInSteps('GET /api/v1/web/meta/error_reporting', ({ config }) =>
      Promise.resolve({ sentry_dsn: config.SENTRY_DSN ?? null }),
    );

    router.handleInSteps('POST /api/v1/web/error_reports', ({ request, body }) => {
      request.log.warn({ report: body }, 'error in a browser');
      return Promise.resolve({});
    });

    let description: ReturnType<typeof describeApi> | undefined;
    router.handleInSteps('GET /openapi.json', () =>
      Promise.resolve((description ??= describeApi())),
    );
  },
};
