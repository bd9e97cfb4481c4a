import { SECOND_MS } from '@portal/shared-contracts/rules';
import { and, eq, inArray, isNull, lte, or } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import type { Context } from '../../../../platform';
import { notify } from '../../notifications/notify';
import { isOpen } from '../state';
import { alerts } from '../tables';
import type { AlertRow } from '../tables';
import { addToTimeline } from '../timeline';
import { BATCH_SIZE } from './reviews';
import type { EngineContext } from './reviews';

// Each condition has an index of its own, and must cease to hold once the engine has acted on it.

export const isDueToWake = ({ now }: Context): SQL | undefined =>
  and(isOpen, lte(alerts.snoozedUntil, now));

export const isDueToEscalate = ({ now, config }: Context): SQL | undefined =>
  and(
    isOpen,
    isNull(alerts.recoveredAt),
    isNull(alerts.acknowledgedAt),
    isNull(alerts.escalatedAt),
    or(isNull(alerts.snoozedUntil), lte(alerts.snoozedUntil, now)),
    lte(alerts.announcedAt, new Date(now.getTime() - config.ALERT_ESCALATE_SECONDS * SECOND_MS)),
  );

function updateBatch(
  { db, dealerId }: EngineContext,
  isDue: SQL | undefined,
  changes: Partial<AlertRow>,
): Promise<AlertRow[]> {
  const batch = db
    .select({ id: alerts.id })
    .from(alerts)
    .where(and(eq(alerts.dealerId, dealerId), isDue))
    .limit(BATCH_SIZE);
  return db.update(alerts).set(changes).where(inArray(alerts.id, batch)).returning();
}

export async function wakeSnoozed(context: EngineContext): Promise<void> {
  const woken = await updateBatch(context, isDueToWake(context), { snoozedUntil: null });
  await addToTimeline(context, woken, 'woke');
}

/** Tells the admins, once, of each alert that has been left unread. Rules take their own steps. */
export async function escalateUnread(context: EngineContext): Promise<void> {
  const overdue = await updateBatch(context, isDueToEscalate(context), {
    escalatedAt: context.now,
  });
  await notify(
    context,
    'escalation',
    overdue.filter(({ isRouted }) => !isRouted),
  );
}
