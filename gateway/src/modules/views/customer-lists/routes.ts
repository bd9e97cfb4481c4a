import { found, handleList, unscoped } from '../../../platform';
import type { Feature, Router } from '../../../platform';
import {
  addSite,
  changeAccount,
  changeSite,
  completeInstallation,
  createCustomer,
  resendInvitation,
  withdrawInvitation,
} from '../../customers';
import { customerList, readCustomer } from './customer-list';
import { readSite, siteList } from './site-list';

function accountRoutes(router: Router): void {
  handleList(router, 'GET /cf/v1/dealer-management/customers', customerList);

  router.handle('POST /cf/v1/dealer-management/customers', async (context) => {
    const id = await createCustomer(context, context.body);
    return unscoped(context.db, () => readCustomer(context, id));
  });
  router.handle('GET /cf/v1/dealer-management/customers/{id}', (context) =>
    readCustomer(context, context.params.id),
  );
  router.handle('PUT /cf/v1/dealer-management/customers/{id}', async (context) => {
    await changeAccount(context, context.params.id, context.body);
    return readCustomer(context, context.params.id);
  });
}

function installationRoutes(router: Router): void {
  for (const [operation, advance] of [
    ['POST /cf/v1/dealer-management/customers/{id}/installation/complete', completeInstallation],
    ['POST /cf/v1/dealer-management/customers/{id}/invitation', resendInvitation],
    ['DELETE /cf/v1/dealer-management/customers/{id}/invitation', withdrawInvitation],
  ] as const) {
    router.handle(operation, async (context) => {
      await advance(context, context.params.id);
      return readCustomer(context, context.params.id);
    });
  }
}

function siteRoutes(router: Router): void {
  handleList(router, 'GET /cf/v1/dealer-management/sites', siteList);
  router.handle('GET /cf/v1/dealer-management/sites/{id}', (context) =>
    readSite(context.params.id, context),
  );

  router.handle('POST /cf/v1/dealer-management/customers/{id}/sites', async (context) => {
    const id = await addSite(context, context.params.id, context.body);
    return found(await siteList.load([id], context));
  });
  router.handle('PUT /cf/v1/dealer-management/sites/{id}', async (context) => {
    await changeSite(context, context.params.id, context.body);
    return found(await siteList.load([context.params.id], context));
  });
}

/** The writes here belong to `customers`. They answer with counts of devices and alerts, which it can't see. */
export const customerViewsFeature: Feature = {
  routes(router) {
    accountRoutes(router);
    installationRoutes(router);
    siteRoutes(router);
  },
};
