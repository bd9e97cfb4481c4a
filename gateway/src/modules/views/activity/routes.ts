import { handleList } from '../../../platform';
import type { Feature } from '../../../platform';
import { activityList, customerActivityList } from './activity-list';

export const activityFeature: Feature = {
  routes(router) {
    handleList(router, 'GET /cf/v1/dealer-management/activity', activityList);
    handleList(router, 'GET /cf/v1/dealer-management/customer_activity', customerActivityList);
  },
};
