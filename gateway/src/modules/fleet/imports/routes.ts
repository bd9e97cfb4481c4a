import { IMPORT_LIMITS } from '@portal/shared-contracts/imports';
import type { ImportTarget } from '@portal/shared-contracts/imports';
import type { Feature } from '../../../platform';
import { reissueTokens } from '../devices/bulk-tokens';
import { readProgress } from './progress';
import { fileTooLarge } from './refusals';
import { runImport } from './run-import';
import { template } from './template';

const API = '/cf/v1/dealer-management';

const uploadOf = (target: ImportTarget) => ({
  upload: { maxBytes: IMPORT_LIMITS[target].bytes, tooLarge: fileTooLarge(target) },
  demands: { isHeavy: true, statementSeconds: 60 },
});

export const importsFeature: Feature = {
  routes(router, services) {
    router.handleInSteps(
      `POST ${API}/customers/{id}/devices/import`,
      (context) => runImport(context, services, context.params.id),
      uploadOf('customer'),
    );
    router.handleInSteps(
      `POST ${API}/imports`,
      (context) => runImport(context, services),
      uploadOf('book'),
    );
    router.handle(`GET ${API}/import_progress`, readProgress);
    router.handle(`POST ${API}/device_tokens`, async (context) => ({
      tokens: await reissueTokens(context, context.body.customer_id),
    }));

    for (const [operation, target, name] of [
      [`GET ${API}/devices/import_template`, 'customer', 'devices'],
      [`GET ${API}/imports/template`, 'book', 'customers'],
    ] as const) {
      router.handleInSteps(operation, ({ query, language, reply }) => {
        void reply.header('content-disposition', `attachment; filename="${name}.csv"`);
        return Promise.resolve(template(target, query.lang ?? language));
      });
    }
  },
};
