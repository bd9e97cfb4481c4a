import { found } from '../platform/http/refusal';
import { handleList } from '../platform/lists/list';
import type { Domain } from '../platform/services';
import { customerList } from './customer-list';
import { siteList } from './site-list';

export const customersDomain: Domain = {
  routes(router) {
    handleList(router, 'GET /cf/v1/dealer-management/customers', customerList);
    handleList(router, 'GET /cf/v1/dealer-management/sites', siteList);

    router.handle('GET /cf/v1/dealer-management/customers/{id}', async (context) =>
      found(await customerList.load([context.params.id], context)),
    );
  },
};
