import { unscoped } from '../platform/database/scope';
import { found } from '../platform/http/refusal';
import type { Router } from '../platform/http/router';
import { handleList } from '../platform/lists/list';
import type { Domain } from '../platform/services';
import { changeAccount, createCustomer, discardCustomer } from './accounts';
import { customerActivityList } from './activity-list';
import { contactList } from './contact-list';
import { addContact, changeContact, deleteContact } from './contacts';
import { customerList, readCustomer } from './customer-list';
import {
  completeInstallation,
  rememberStep,
  resendInvitation,
  withdrawInvitation,
} from './installation';
import { readSite, siteList } from './site-list';
import { addSite, changeSite, deleteSite } from './sites';

function accountRoutes(router: Router): void {
  handleList(router, 'GET /cf/v1/dealer-management/customers', customerList);
  handleList(router, 'GET /cf/v1/dealer-management/customer_activity', customerActivityList);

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
  router.handle('DELETE /cf/v1/dealer-management/customers/{id}', async (context) => {
    await discardCustomer(context, context.params.id);
    return {};
  });
}

function installationRoutes(router: Router): void {
  router.handle('PUT /cf/v1/dealer-management/customers/{id}/installation', async (context) => {
    await rememberStep(context, context.params.id, context.body.step);
    return {};
  });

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
  router.handle('DELETE /cf/v1/dealer-management/sites/{id}', async (context) => {
    await deleteSite(context, context.params.id);
    return {};
  });
}

function contactRoutes(router: Router): void {
  handleList(router, 'GET /cf/v1/dealer-management/contacts', contactList);

  router.handle('POST /cf/v1/dealer-management/customers/{id}/contacts', async (context) => {
    const id = await addContact(context, context.params.id, context.body);
    return found(await contactList.load([id], context));
  });
  router.handle('PUT /cf/v1/dealer-management/contacts/{id}', async (context) => {
    await changeContact(context, context.params.id, context.body);
    return found(await contactList.load([context.params.id], context));
  });
  router.handle('DELETE /cf/v1/dealer-management/contacts/{id}', async (context) => {
    await deleteContact(context, context.params.id);
    return {};
  });
}

export const customersDomain: Domain = {
  routes(router) {
    accountRoutes(router);
    installationRoutes(router);
    siteRoutes(router);
    contactRoutes(router);
  },
};
