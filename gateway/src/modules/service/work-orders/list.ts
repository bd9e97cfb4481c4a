import { WORK_PRIORITY_LABELS, WORK_STATE_LABELS } from '@portal/shared-contracts/work-orders';
import { and, eq, inArray, or, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { contains, equals, everyWord } from '../../../platform';
import type { DealerContext, ListOf, RequestContext } from '../../../platform';
import { customersNamed, sitesNamed } from '../../customers';
import { workOrderAlerts, workOrders } from '../tables';
import { isOverdue, isUnfinished, isUnplanned, loadWorkOrders, urgency } from './rows';

type Id = 'GET /cf/v1/dealer-management/work_orders';

export const mentions = (text: string, { actor }: DealerContext): SQL | undefined =>
  everyWord(text, (word) =>
    or(
      contains(
        word,
        sql`('WO-' || ${workOrders.number})`,
        workOrders.title,
        workOrders.description,
      ),
      inArray(workOrders.customerId, customersNamed(word, actor)),
      inArray(workOrders.siteId, sitesNamed(word, actor)),
    ),
  );

function isInState(
  { db, now }: DealerContext,
  state: NonNullable<RequestContext<Id>['query']['state']>,
): SQL | undefined {
  if (state === 'unfinished') return isUnfinished;
  if (state === 'unplanned') return isUnplanned(db);
  return state === 'overdue' ? isOverdue(now) : eq(workOrders.state, state);
}

export const workOrderList: ListOf<Id> = {
  table: workOrders,

  where: ({ q, state, alertId, ...query }, context) =>
    and(
      equals(workOrders.id, query.id),
      equals(workOrders.priority, query.priority),
      equals(workOrders.assigneeId, query.assigneeId),
      equals(workOrders.customerId, query.customerId),
      equals(workOrders.siteId, query.siteId),
      state && isInState(context, state),
      alertId
        ? inArray(
            workOrders.id,
            context.db
              .select({ id: workOrderAlerts.workOrderId })
              .from(workOrderAlerts)
              .where(eq(workOrderAlerts.alertId, alertId)),
          )
        : undefined,
      q ? mentions(q, context) : undefined,
    ),

  sorts: () => ({
    number: workOrders.number,
    priority: [urgency, workOrders.number],
    starts_at: sql`coalesce(${workOrders.startsAt}, '3000-01-01')`,
  }),

  load: (ids, { db }) => loadWorkOrders(db, ids),

  csv: [
    ['service:column.number', (row) => row.number],
    ['service:column.title', (row) => row.title],
    ['service:column.state', (row, language) => WORK_STATE_LABELS[row.state][language]],
    ['service:column.priority', (row, language) => WORK_PRIORITY_LABELS[row.priority][language]],
    ['service:column.customer', (row) => row.customer.name],
    ['service:column.site', (row) => row.site.name],
    ['service:column.address', (row) => row.site.address],
    ['service:column.technician', (row) => row.assignee?.name],
    ['service:column.starts', (row) => row.starts_at],
    ['service:column.minutes', (row) => row.duration_minutes],
    ['service:column.created', (row) => row.created_at],
    ['service:column.closed', (row) => row.closed_at],
    ['service:column.description', (row) => row.description],
  ],
};
