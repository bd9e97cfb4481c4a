import { eq } from 'drizzle-orm';
import { attentionSources, found, handleList, searchSources, sortKey } from '../../../platform';
import type { Feature, Router } from '../../../platform';
import { findAllCustomerIds, findCustomerNames, findDealer } from '../../identity';
import { customers } from '../tables';
import { discardCustomer } from './accounts';
import { endingInstallerAccess, stalledInvitations, unfinishedInstallations } from './attention';
import { sendInvitations } from './bulk-invitations';
import { contactList } from './contact-list';
import { addContact, changeContact, deleteContact } from './contacts';
import { rememberStep } from './installation';
import { allCustomerIds, customerNames } from './queries';
import { contactSearch, customerSearch, siteSearch } from './search';
import { deleteSite } from './sites';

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

export const customersFeature: Feature = {
  register() {
    findCustomerNames.implement(customerNames);
    findAllCustomerIds.implement(allCustomerIds);
    attentionSources.add(endingInstallerAccess, stalledInvitations, unfinishedInstallations);
    searchSources.add(customerSearch, siteSearch, contactSearch);
  },

  routes(router) {
    router.handle('DELETE /cf/v1/dealer-management/customers/{id}', async (context) => {
      await discardCustomer(context, context.params.id);
      return {};
    });
    router.handle('PUT /cf/v1/dealer-management/customers/{id}/installation', async (context) => {
      await rememberStep(context, context.params.id, context.body.step);
      return {};
    });
    router.handle('POST /cf/v1/dealer-management/customer_invitations', sendInvitations);
    router.handle('DELETE /cf/v1/dealer-management/sites/{id}', async (context) => {
      await deleteSite(context, context.params.id);
      return {};
    });

    router.handle('GET /platform/v1/dealers/{tpp}/customers', async ({ db, params }) => {
      const { id } = await findDealer(db, params.tpp);
      return {
        results: await db
          .select({ id: customers.id, name: customers.name })
          .from(customers)
          .where(eq(customers.dealerId, id))
          .orderBy(sortKey(customers.name)),
      };
    });

    contactRoutes(router);
  },
};
