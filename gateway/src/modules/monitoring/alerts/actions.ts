import type { ActivityAction } from '@portal/shared-contracts/activity';
import type { AlertEventType } from '@portal/shared-contracts/alerts';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { and, eq, getTableColumns, inArray, or } from 'drizzle-orm';
import { notFound, recordActivity, refusal, sortKey } from '../../../platform';
import type { DealerContext } from '../../../platform';
import { devices } from '../../fleet';
import { hasRoleIn, technicianCustomers, users } from '../../identity';
import { notify } from '../notifications/notify';
import { followThreads } from '../threads/advance';
import { userName } from './alert-rows';
import { holdEngine } from './engine/lock';
import { isAmong, isVisible } from './state';
import { alerts } from './tables';
import type { AlertRow } from './tables';
import { addToTimeline } from './timeline';
import type { EventDetails } from './timeline';

const cannotSeeCustomer = refusal({
  status: 409,
  code: 'assignee_has_no_access',
  field: 'assignee_id',
  wording: 'monitoring:alerts.cannot-see-customer',
});

type Chosen = AlertRow & { deviceName: string };
interface Outcome {
  changed: number;
}

/** All of them or a 404, so that a bulk action is never half done. */
async function lockAlerts(context: DealerContext, ids: string[]): Promise<Chosen[]> {
  await holdEngine(context.db, context.actor.dealerId);
  const chosen = await context.db
    .select({ ...getTableColumns(alerts), deviceName: devices.name })
    .from(alerts)
    .innerJoin(devices, eq(devices.id, alerts.deviceId))
    .where(and(inArray(alerts.id, ids), isVisible(context)))
    .orderBy(alerts.id)
    .for('no key update', { of: alerts });
  if (chosen.length < new Set(ids).size) throw notFound();
  return chosen;
}

const lockOpenAlerts = async (context: DealerContext, ids: string[]): Promise<Chosen[]> =>
  (await lockAlerts(context, ids)).filter(({ resolvedAt }) => !resolvedAt);

interface Act extends EventDetails {
  event: AlertEventType;
  activity: ActivityAction;
  changes?: Partial<AlertRow>;
}

async function act(
  context: DealerContext,
  chosen: Chosen[],
  { event, activity, changes, ...details }: Act,
): Promise<Outcome> {
  if (changes) await context.db.update(alerts).set(changes).where(isAmong(alerts.id, chosen));
  await addToTimeline(context, chosen, event, () => ({ ...details, author: context.actor.name }));
  if (changes) await followThreads(context, context.actor.dealerId, chosen);
  for (const { id, deviceName, customerId } of chosen)
    await recordActivity(context, activity, { id, name: deviceName, customerId });
  return { changed: chosen.length };
}

export async function acknowledge(context: DealerContext, ids: string[]): Promise<Outcome> {
  const open = await lockOpenAlerts(context, ids);
  return act(
    context,
    open.filter(({ acknowledgedAt }) => !acknowledgedAt),
    {
      event: 'acknowledged',
      activity: 'alert.acknowledged',
      changes: { acknowledgedAt: context.now },
    },
  );
}

export async function snooze(
  context: DealerContext,
  ids: string[],
  minutes: number,
): Promise<Outcome> {
  const until = minutes > 0 ? new Date(context.now.getTime() + minutes * MINUTE_MS) : null;
  const open = await lockOpenAlerts(context, ids);
  return act(
    context,
    open.filter(({ snoozedUntil }) => snoozedUntil?.getTime() !== until?.getTime()),
    {
      event: until ? 'snoozed' : 'woke',
      activity: until ? 'alert.snoozed' : 'alert.woken',
      changes: { snoozedUntil: until },
      until,
    },
  );
}

export async function addNote(
  context: DealerContext,
  ids: string[],
  note: string,
): Promise<Outcome> {
  return act(context, await lockAlerts(context, ids), {
    event: 'note',
    activity: 'alert.noted',
    note,
  });
}

/** The active users who can see every one of these customers. */
export function assigneesFor({ db }: DealerContext, customerIds: string[]) {
  const distinct = [...new Set(customerIds)];
  const assigned = db.$count(
    technicianCustomers,
    and(
      eq(technicianCustomers.userId, users.id),
      inArray(technicianCustomers.customerId, distinct),
    ),
  );
  return db
    .select({ id: users.id, name: userName })
    .from(users)
    .where(
      and(eq(users.status, 'active'), or(hasRoleIn('dispatch'), eq(assigned, distinct.length))),
    )
    .orderBy(sortKey(users.firstName), sortKey(users.lastName));
}

export async function assign(
  context: DealerContext,
  ids: string[],
  assigneeId: string | null,
): Promise<Outcome> {
  const chosen = (await lockOpenAlerts(context, ids)).filter(
    (each) => each.assigneeId !== assigneeId,
  );
  if (chosen.length === 0) return { changed: 0 };
  const customerIds = chosen.map(({ customerId }) => customerId);
  const assignee = (await assigneesFor(context, customerIds)).find(({ id }) => id === assigneeId);
  if (assigneeId && !assignee) throw cannotSeeCustomer();

  const outcome = await act(context, chosen, {
    event: assignee ? 'assigned' : 'unassigned',
    activity: 'alert.assigned',
    changes: { assigneeId },
    names: assignee ? [assignee.name] : [],
  });
  const { userId, apiKey } = context.actor;
  if (assignee && (apiKey || assignee.id !== userId)) await notify(context, 'assignment', chosen);
  return outcome;
}
