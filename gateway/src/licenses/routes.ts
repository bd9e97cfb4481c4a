import { handleList } from '../platform/lists/list';
import type { Domain } from '../platform/services';
import { poolList } from './pool-list';

export const licensesDomain: Domain = {
  routes(router) {
    handleList(router, 'GET /cf/v1/dealer-management/license_pool', poolList);
  },
};
