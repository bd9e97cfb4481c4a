import { SECOND_MS } from '@portal/shared-contracts/rules';
import { and, eq, isNull, lte } from 'drizzle-orm';
import type { Context } from '../../../../platform';
import { notify } from '../../notifications/notify';
import { isAmong, isInState, isOpen } from '../state';
import { alerts } from '../tables';
import type { AlertRow } from '../tables';
import { addToTimeline } from '../timeline';
import { latest } from './judge';
import type { Finding } from './judge';
import { beginOutages, endOutages } from './outages';

const STEPS = ['recovered', 'relapsed', 'resolved', 'withdrawn'] as const;

interface Review {
  alert: AlertRow;
  finding: Finding | undefined;
}

function nextStep(
  { alert, finding }: Review,
  { now, config }: Context,
): [(typeof STEPS)[number], Partial<AlertRow>] | undefined {
  const { recoveredAt, downSince, openedAt, flapCount } = alert;
  if (!finding) return ['withdrawn', { resolvedAt: now }];
  if (finding.status === 'faulty' && recoveredAt)
    return [
      'relapsed',
      {
        recoveredAt: null,
        downSince: latest(finding.since, recoveredAt),
        flapCount: flapCount + 1,
      },
    ];
  if (finding.status !== 'sound') return undefined;
  if (!recoveredAt)
    return ['recovered', { recoveredAt: latest(finding.heardAt, downSince, openedAt) }];

  // Only heartbeats prove stability: a device that has just gone silent still counts as online.
  const stableMs = finding.heardAt.getTime() - recoveredAt.getTime();
  return stableMs >= config.ALERT_RESOLVE_SECONDS * SECOND_MS
    ? ['resolved', { resolvedAt: now }]
    : undefined;
}

/** Moves each open alert along with its fault. */
export async function followAlerts(context: Context, reviews: readonly Review[]): Promise<void> {
  const { db } = context;
  const took: Record<(typeof STEPS)[number], AlertRow[]> = {
    recovered: [],
    relapsed: [],
    resolved: [],
    withdrawn: [],
  };
  for (const review of reviews) {
    const [step, changes] = nextStep(review, context) ?? [];
    if (!step || !changes) continue;
    await db.update(alerts).set(changes).where(eq(alerts.id, review.alert.id));
    took[step].push(review.alert);
  }
  await endOutages(db, [...took.recovered, ...took.withdrawn]);
  await beginOutages(db, took.relapsed);
  for (const step of STEPS) await addToTimeline(context, took[step], step);
  await notify(context, 'recovery', took.resolved);
}

export async function wakeSnoozed(context: Context): Promise<void> {
  const woken = await context.db
    .update(alerts)
    .set({ snoozedUntil: null })
    .where(and(isOpen, lte(alerts.snoozedUntil, context.now)))
    .returning();
  await addToTimeline(context, woken, 'woke');
}

/** Tells the admins, once, of each alert that has been left unread. */
export async function escalateUnread(context: Context): Promise<void> {
  const { db, now, config } = context;
  const overdue = await db
    .select({ id: alerts.id })
    .from(alerts)
    .where(
      and(
        isInState('unread', now),
        isNull(alerts.escalatedAt),
        lte(
          alerts.announcedAt,
          new Date(now.getTime() - config.ALERT_ESCALATE_SECONDS * SECOND_MS),
        ),
      ),
    );
  if (overdue.length === 0) return;
  await db.update(alerts).set({ escalatedAt: now }).where(isAmong(alerts.id, overdue));
  await notify(context, 'escalation', overdue);
}
