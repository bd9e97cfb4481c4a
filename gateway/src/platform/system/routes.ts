import type { Feature } from '../feature';
import { handleHealth } from './health';
import { describeApi } from './openapi';

export const systemFeature: Feature = {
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
