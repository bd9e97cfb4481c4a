import { handleList } from '../platform/lists/list';
import type { Domain } from '../platform/services';
import { alertList } from './alert-list';

export const alertsDomain: Domain = {
  routes(router) {
    handleList(router, 'GET /cf/v1/dealer-management/alerts', alertList);
  },
};
