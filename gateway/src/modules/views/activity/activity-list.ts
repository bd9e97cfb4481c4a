import { ACTIVITY_LABELS, AUTHOR_LABELS } from '@portal/shared-contracts/activity';
import type { Labels } from '@portal/shared-contracts/i18n';
import { and, eq, isNotNull, or } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import {
  activity,
  during,
  equals,
  everyWord,
  isOneOf,
  labelHolds,
  scopedView,
  searchTextHolds,
} from '../../../platform';
import type { ListOf } from '../../../platform';
import { customers } from '../../customers';

type ActivityList = ListOf<'GET /cf/v1/dealer-management/activity'>;

const matches = (...[query, context]: Parameters<ActivityList['where']>): SQL | undefined =>
  and(
    equals(activity.authorId, query.authorId),
    equals(activity.action, query.action),
    equals(activity.customerId, query.customerId),
    during(activity.at, query, context),
    everyWord(query.q, (word) =>
      or(
        searchTextHolds(activity, word),
        labelHolds(activity.action, ACTIVITY_LABELS, word, context.language),
      ),
    ),
  );

export const activityList: ActivityList = {
  table: activity,
  view: scopedView(activity),
  where: matches,

  sorts: () => ({ at: activity.at }),

  async load(ids, { db, language }) {
    const rows = await db
      .select({
        id: activity.id,
        at: activity.at,
        author_kind: activity.authorKind,
        author_name: activity.authorName,
        action: activity.action,
        target_name: activity.targetName,
        customer_id: activity.customerId,
        customer_name: customers.name,
        address: activity.address,
      })
      .from(activity)
      .leftJoin(customers, eq(customers.id, activity.customerId))
      .where(isOneOf(activity.id, ids));
    // A newer replica may have logged an action that this one has no words for.
    const labels: Partial<Labels<string>> = ACTIVITY_LABELS;
    return rows.map((row) => ({ ...row, summary: labels[row.action]?.[language] ?? row.action }));
  },

  csv: [
    ['views:column.when', (row) => row.at],
    ['views:column.who', (row) => row.author_name],
    ['views:column.acting-as', (row, language) => AUTHOR_LABELS[row.author_kind][language]],
    ['views:column.did-what', (row) => row.summary],
    ['views:column.to-what', (row) => row.target_name],
    ['views:column.customer', (row) => row.customer_name],
    ['views:column.ip-address', (row) => row.address],
  ],
};

/** The part of the admins' activity log that technicians may read too. */
export const customerActivityList: ListOf<'GET /cf/v1/dealer-management/customer_activity'> = {
  ...activityList,
  where: (query, context) => and(isNotNull(activity.customerId), matches(query, context)),
  load: async (ids, context) =>
    (await activityList.load(ids, context)).map((row) => ({ ...row, address: null })),
  csv: activityList.csv.slice(0, -1),
};
