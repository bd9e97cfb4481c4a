import { and, desc, eq, gte, lt, ne, not, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { DateTime } from 'luxon';
import { scopeHint } from '../../../platform';
import type { DealerContext, Reply, RequestContext } from '../../../platform';
import { users } from '../../identity';
import { workOrders } from '../tables';
import { loadDetails } from './detail';
import { canTakeWork, isUnfinished, isUnplanned, loadWorkOrders, urgency, userName } from './rows';

type Board = 'GET /cf/v1/dealer-management/work_board';

const MAX_UNPLANNED = 100;
const MAX_JOBS = 50;

/** Technicians first, since admins are seldom sent. */
export const assignees = ({ db }: DealerContext) =>
  db
    .select({ id: users.id, name: userName })
    .from(users)
    .where(canTakeWork)
    .orderBy(desc(eq(users.role, 'dealer_technician')), users.firstName, users.lastName);

const findIds = ({ db, actor }: DealerContext, condition: SQL | undefined, ...order: SQL[]) =>
  db
    .select({ id: workOrders.id })
    .from(workOrders)
    .where(and(scopeHint(workOrders, actor), condition))
    .orderBy(...order, workOrders.number)
    .then((rows) => rows.map(({ id }) => id));

const byStart = sql`${workOrders.startsAt} nulls last`;

export async function readBoard(context: RequestContext<Board>): Promise<Reply<Board>> {
  const { db, actor, query } = context;
  const first = DateTime.fromISO(query.day, { zone: actor.timeZone });
  const isVisit = and(
    gte(workOrders.startsAt, first.toJSDate()),
    lt(workOrders.startsAt, first.plus({ days: query.days }).toJSDate()),
    ne(workOrders.state, 'cancelled'),
    not(sql`${isUnplanned(db)}`),
  );
  const unplanned = await findIds(context, isUnplanned(db), urgency);
  return {
    technicians: await assignees(context),
    visits: await loadWorkOrders(db, await findIds(context, isVisit, byStart)),
    unplanned: await loadWorkOrders(db, unplanned.slice(0, MAX_UNPLANNED)),
    unplanned_total: unplanned.length,
  };
}

export async function readMyJobs(
  context: DealerContext,
): Promise<Reply<'GET /cf/v1/dealer-management/my_jobs'>> {
  const isMine = and(isUnfinished, eq(workOrders.assigneeId, context.actor.userId));
  const ids = await findIds(context, isMine, byStart, urgency);
  return {
    results: await loadDetails(context, ids.slice(0, MAX_JOBS)),
    total: ids.length,
    read_at: context.now,
  };
}
