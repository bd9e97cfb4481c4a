import { and, isNotNull } from 'drizzle-orm';
import { activityList } from '../activity/activity-list';
import { activity } from '../activity/tables';
import type { ListOf } from '../platform/lists/list';

/** The part of the admins' activity log that technicians may read too. */
export const customerActivityList: ListOf<'GET /cf/v1/dealer-management/customer_activity'> = {
  ...activityList,
  where: async (query, work) =>
    and(isNotNull(activity.customerId), await activityList.where(query, work)),
};
