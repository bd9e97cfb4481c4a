import { passesGate } from '@portal/shared-contracts/access';
import { DEFAULT_VISIT_MINUTES } from '@portal/shared-contracts/work-orders';
import type { WorkOrderInput, WorkState } from '@portal/shared-contracts/work-orders';
import { and, eq, max, sql } from 'drizzle-orm';
import { DateTime } from 'luxon';
import { found, only, unscoped } from '../../../platform';
import type { AuthoredContext, Context, DealerContext, RequestContext } from '../../../platform';
import { isLiveSite, sites } from '../../customers';
import { assignTemporarily, looksAfter, users } from '../../identity';
import { workOrders } from '../tables';
import type { WorkOrderRow } from '../tables';
import { linkAlerts, linkDevices } from './links';
import { tellOfChange } from './notices';
import {
  alreadyFinished,
  editedMeanwhile,
  needsAdmin,
  unknownAssignee,
  unknownSite,
} from './refusals';
import { canTakeWork, userName } from './rows';
import { addToTimeline, logChange } from './timeline';

type Path = '/cf/v1/dealer-management/work_orders';
type Visit = Pick<WorkOrderRow, 'assigneeId' | 'startsAt'>;

const FIRST_NUMBER = 1001;

export const toInstant = (moment: string, timeZone: string): Date =>
  DateTime.fromISO(moment, { zone: timeZone }).toJSDate();

async function lockWorkOrder({ db }: Context, id: string): Promise<WorkOrderRow> {
  return found(
    await db.select().from(workOrders).where(eq(workOrders.id, id)).for('no key update'),
  );
}

export async function saveWorkOrder(
  { db }: Context,
  { id }: WorkOrderRow,
  changes: Partial<WorkOrderRow>,
): Promise<WorkOrderRow> {
  return only(await db.update(workOrders).set(changes).where(eq(workOrders.id, id)).returning());
}

/** An open work order with the dealer's next number. A dealer's are made one at a time. */
export async function openWorkOrder(
  { db, now, actor }: AuthoredContext,
  siteId: string,
  fields: Pick<
    typeof workOrders.$inferInsert,
    'title' | 'description' | 'priority' | 'fromCustomer'
  >,
): Promise<WorkOrderRow> {
  const { dealerId } = actor;
  const [site] = await db
    .select()
    .from(sites)
    .where(and(eq(sites.id, siteId), isLiveSite))
    .for('share');
  if (!site) throw unknownSite();
  await db.execute(
    sql`select pg_advisory_xact_lock(hashtext('portal.work'), hashtext(${dealerId}::uuid::text))`,
  );
  const { last } = only(
    await unscoped(db, () =>
      db
        .select({ last: max(workOrders.number) })
        .from(workOrders)
        .where(eq(workOrders.dealerId, dealerId)),
    ),
  );
  const number = last ? last + 1 : FIRST_NUMBER;
  const place = { dealerId, customerId: site.customerId, siteId: site.id };
  return only(
    await db
      .insert(workOrders)
      .values({
        ...fields,
        ...place,
        number,
        state: 'open',
        durationMinutes: DEFAULT_VISIT_MINUTES,
        createdAt: now,
      })
      .returning(),
  );
}

/** A work order lets its technician see the customer, and only whoever dispatches may widen what someone sees. */
async function reassign(context: DealerContext, order: WorkOrderRow): Promise<void> {
  const { db, actor } = context;
  const { assigneeId: userId, customerId } = order;
  if (userId) {
    const [user] = await db
      .select({ name: userName })
      .from(users)
      .where(and(eq(users.id, userId), canTakeWork));
    if (!user) throw unknownAssignee();
    if (!passesGate('dispatch', actor) && !(await looksAfter(db, userId, customerId)))
      throw needsAdmin();
    await addToTimeline(context, order, 'assigned', { userId, text: user.name });
  } else await addToTimeline(context, order, 'unassigned');
  await assignTemporarily(db, order, userId);
}

const plannedState = ({ assigneeId, startsAt }: Visit): WorkState =>
  assigneeId && startsAt ? 'scheduled' : 'open';

/** Sets who goes and when. A technician who is on site stays so, unless the work goes to another. */
async function planVisit(
  context: DealerContext,
  before: WorkOrderRow,
  input: Partial<WorkOrderInput>,
): Promise<WorkOrderRow> {
  const { assignee_id: given = before.assigneeId, starts_at: start } = input;
  const assigneeId = given?.toLowerCase() ?? null;
  const startsAt =
    start === undefined
      ? before.startsAt
      : start === null
        ? null
        : toInstant(start, context.actor.timeZone);
  const isReassigned = assigneeId !== before.assigneeId;
  const isMoved = startsAt?.getTime() !== before.startsAt?.getTime();
  const startsAnew = isReassigned || (isMoved && before.state !== 'on_site');

  if (isReassigned) await reassign(context, { ...before, assigneeId });
  if (isMoved)
    await addToTimeline(context, before, startsAt ? 'scheduled' : 'unscheduled', { startsAt });
  return saveWorkOrder(context, before, {
    assigneeId,
    startsAt,
    durationMinutes: input.duration_minutes,
    state: startsAnew ? plannedState({ assigneeId, startsAt }) : before.state,
  });
}

export async function createWorkOrder(context: RequestContext<`POST ${Path}`>): Promise<string> {
  const { db, body } = context;
  const { title, description, priority, device_ids = [], alert_ids = [] } = body;
  const opened = await openWorkOrder(context, body.site_id, { title, description, priority });
  await addToTimeline(context, opened, 'created');
  await linkDevices(db, opened, device_ids);
  await linkAlerts(context, opened, alert_ids);
  const order = await planVisit(context, opened, body);
  await logChange(context, 'work.created', order);
  await tellOfChange(context, undefined, order);
  return order.id;
}

export async function editWorkOrder(context: RequestContext<`PUT ${Path}/{id}`>): Promise<void> {
  const { title, description, priority, device_ids, version, duration_minutes } = context.body;
  const before = await lockWorkOrder(context, context.params.id);
  if (before.closedAt) throw alreadyFinished();
  if (version !== undefined && version !== before.version) throw editedMeanwhile();

  const edited = await saveWorkOrder(context, before, {
    title,
    description,
    priority,
    version: before.version + 1,
  });
  if (device_ids) await linkDevices(context.db, edited, device_ids);
  if (
    [title, description, priority, device_ids, duration_minutes].some(
      (value) => value !== undefined,
    )
  )
    await addToTimeline(context, edited, 'edited');
  const order = await planVisit(context, edited, context.body);
  await logChange(context, 'work.changed', order);
  await tellOfChange(context, before, order);
}

/** Its technician then sees the customer no longer. */
export async function finish(
  context: AuthoredContext,
  before: WorkOrderRow,
  state: 'done' | 'cancelled',
): Promise<void> {
  const order = await saveWorkOrder(context, before, { state, closedAt: context.now });
  await assignTemporarily(context.db, order, null);
  await logChange(context, `work.${state}`, order);
  await tellOfChange(context, before, order);
}

export async function cancelWorkOrder(
  context: RequestContext<`POST ${Path}/{id}/cancel`>,
): Promise<void> {
  const order = await lockWorkOrder(context, context.params.id);
  if (order.state === 'cancelled') return;
  if (order.closedAt) throw alreadyFinished();
  await addToTimeline(context, order, 'cancelled', { text: context.body.reason });
  await finish(context, order, 'cancelled');
}
