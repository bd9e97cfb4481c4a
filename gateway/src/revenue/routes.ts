import { handleList } from '../platform/lists/list';
import type { Domain } from '../platform/services';
import { planList } from './plan-list';

export const revenueDomain: Domain = {
  routes(router) {
    handleList(router, 'GET /cf/v1/dealer-management/plans', planList);
  },
};
