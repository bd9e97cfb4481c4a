import type { Feature } from '../../../platform';
import { handleDealers } from './dealers';
import { handleStaff } from './staff';
import { handleUsers } from './users';

export const operatorFeature: Feature = {
  routes(router) {
    handleDealers(router);
    handleUsers(router);
    handleStaff(router);
  },
};
