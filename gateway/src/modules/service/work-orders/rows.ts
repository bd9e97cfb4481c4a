import { WORK_PRIORITIES, workOrderNumber } from '@portal/shared-contracts/work-orders';
import { and, eq, inArray, isNull, lt, notExists, or, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { isOneOf } from '../../../platform';
import type { Db } from '../../../platform';
import { customers, sites } from '../../customers';
import { hasRoleIn, users } from '../../identity';
import { workOrders } from '../tables';

export const isUnfinished = isNull(workOrders.closedAt);

export const canTakeWork = and(
  inArray(users.status, ['active', 'invited']),
  hasRoleIn('editWorkOrders'),
);
export const userName = sql<string>`${users.firstName} || ' ' || ${users.lastName}`;

/** Also the work of a technician who has since been suspended or deleted. */
export const isUnplanned = (db: Db): SQL | undefined =>
  and(
    isUnfinished,
    or(
      isNull(workOrders.startsAt),
      notExists(
        db
          .select()
          .from(users)
          .where(and(eq(users.id, workOrders.assigneeId), canTakeWork)),
      ),
    ),
  );

export const isOverdue = (now: Date): SQL | undefined =>
  and(isUnfinished, inArray(workOrders.state, ['open', 'scheduled']), lt(workOrders.startsAt, now));

/** The most urgent is 1. */
export const urgency = sql<number>`array_position(${`{${WORK_PRIORITIES.join(',')}}`}::text[], ${workOrders.priority})`;

const clashes = sql<boolean>`(${isUnfinished} and exists (
  select from ${workOrders} other
  where other.assignee_id = ${workOrders.assigneeId} and other.id <> ${workOrders.id} and other.closed_at is null
    and other.starts_at < ${workOrders.startsAt} + make_interval(mins => ${workOrders.durationMinutes})
    and ${workOrders.startsAt} < other.starts_at + make_interval(mins => other.duration_minutes)))`;

/** Work orders as the API shows them, in the order of `ids`. */
export async function loadWorkOrders(db: Db, ids: string[]) {
  const rows = await db
    .select({
      order: workOrders,
      customer: { id: customers.id, name: customers.name },
      site: { id: sites.id, name: sites.name, address: sites.address, timezone: sites.timezone },
      assigneeName: userName,
      clashes,
    })
    .from(workOrders)
    .innerJoin(customers, eq(customers.id, workOrders.customerId))
    .innerJoin(sites, eq(sites.id, workOrders.siteId))
    .leftJoin(users, eq(users.id, workOrders.assigneeId))
    .where(isOneOf(workOrders.id, ids));

  return rows
    .sort((a, b) => ids.indexOf(a.order.id) - ids.indexOf(b.order.id))
    .map(({ order, assigneeName, ...related }) => {
      const { id, title, description, priority, state, version, assigneeId } = order;
      return {
        ...{ id, title, description, priority, state, version },
        ...related,
        number: workOrderNumber(order.number),
        from_customer: order.fromCustomer,
        assignee: assigneeId ? { id: assigneeId, name: assigneeName } : null,
        starts_at: order.startsAt,
        duration_minutes: order.durationMinutes,
        created_at: order.createdAt,
        closed_at: order.closedAt,
      };
    });
}
export type ShownWorkOrder = Awaited<ReturnType<typeof loadWorkOrders>>[number];
