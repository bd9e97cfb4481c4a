import type { LicenseSummary } from '@portal/shared-contracts/licenses';
import { eq, gt, or } from 'drizzle-orm';
import { attentionSources, handleList, sharedRead } from '../../../platform';
import type { Feature } from '../../../platform';
import { siteChanged } from '../../customers';
import { becomingThirdParty, devicesDeleting, devicesMoved } from '../../fleet';
import { assignLicenses } from './assign';
import { LICENSE_ATTENTION } from './attention';
import { cameraList } from './camera-list';
import { findCameras } from './cameras';
import { catalogueOrder, findProduct, productColumns } from './catalogue';
import { dropLapsedLicensesFromSort } from './coverage';
import { handleKeys } from './keys';
import { licenseList } from './license-list';
import { moveLicense } from './move';
import { planStep, presentPlan } from './plan';
import { poolList } from './pool-list';
import { realignTerms } from './realign';
import { releaseLicenses } from './release';
import { remindOfExpiry } from './reminders';
import { unusedStock } from './stock';
import { summarize } from './summary';
import { products } from './tables';
import { requireFittingLicenses } from './third-party';
import { undoAssignments } from './undo';

export const licensesFeature: Feature = {
  register() {
    attentionSources.add(...LICENSE_ATTENTION);
    siteChanged.on(realignTerms);
    devicesMoved.on(realignTerms);
    devicesDeleting.on(releaseLicenses);
    becomingThirdParty.on(requireFittingLicenses);
  },

  routes(router) {
    handleList(router, 'GET /cf/v1/dealer-management/license_pool', poolList);
    handleList(router, 'GET /cf/v1/dealer-management/licenses', licenseList);
    handleList(router, 'GET /cf/v1/dealer-management/camera_licenses', cameraList);
    handleKeys(router);

    const share = sharedRead<LicenseSummary>();
    router.handleInSteps(
      'GET /cf/v1/dealer-management/license_summary',
      ({ transaction, ...context }) =>
        share(context, () =>
          transaction((db) =>
            summarize({ ...context, db }, context.actor, context.query.customerId),
          ),
        ),
    );

    router.handle('GET /cf/v1/dealer-management/license_options', async ({ db }) => ({
      results: await db
        .select({ ...productColumns, available: unusedStock(db) })
        .from(products)
        .where(or(eq(products.onSale, true), gt(unusedStock(db), 0)))
        .orderBy(catalogueOrder),
    }));

    router.handle('GET /cf/v1/dealer-management/license_assignments/preview', async (context) => {
      const { sku, renew, ...target } = context.query;
      const product = await findProduct(context.db, sku);
      const cameras = await findCameras(context, target);
      const steps = cameras.map((camera) => planStep(camera, product, renew));
      return presentPlan(context, product, steps);
    });

    router.handle('POST /cf/v1/dealer-management/license_assignments', assignLicenses);

    router.handle('POST /cf/v1/dealer-management/license_assignments/undo', undoAssignments);

    router.handle('POST /cf/v1/dealer-management/licenses/{id}/move', async (context) => {
      await moveLicense(context, context.params.id, context.body.camera_id);
      return {};
    });
  },
  tasks: [remindOfExpiry, dropLapsedLicensesFromSort],
};
