import type { Domain } from '../platform/services';
import { handleDealers } from './dealers';
import { handleStaff } from './staff';
import { handleUsers } from './users';

export const operatorDomain: Domain = {
  routes(router) {
    handleDealers(router);
    handleUsers(router);
    handleStaff(router);
  },
};
