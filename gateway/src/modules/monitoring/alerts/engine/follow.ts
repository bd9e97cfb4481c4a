import { SECOND_MS } from '@portal/shared-contracts/rules';
import { sql } from 'drizzle-orm';
import type { Context, Db } from '../../../../platform';
import type { AlertRow } from '../tables';
import { addToTimeline } from '../timeline';
import { latest } from './judge';
import type { Review } from './observed';
import { beginOutages, endOutages } from './outages';
import type { NextReview } from './reviews';

/** A steady heartbeat queues no review, so the one that proves a recovery has to be looked for. */
const RECHECK_MS = 10 * SECOND_MS;

const STEPS = ['recovered', 'relapsed', 'resolved', 'withdrawn'] as const;

type Step = (typeof STEPS)[number];

function nextStep(
  { alert, finding }: Review,
  { now, config }: Context,
): [Step, Partial<AlertRow>] | undefined {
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

async function saveProgress(db: Db, changed: AlertRow[]): Promise<void> {
  if (changed.length === 0) return;
  await db.execute(sql`
    update alerts set down_since = changed."downSince", recovered_at = changed."recoveredAt",
      resolved_at = changed."resolvedAt", flap_count = changed."flapCount"
    from json_to_recordset(${JSON.stringify(changed)}::text::json) as changed (id uuid,
      "downSince" timestamptz, "recoveredAt" timestamptz, "resolvedAt" timestamptz, "flapCount" int)
    where alerts.id = changed.id`);
}

/** Moves each open alert along with its fault. */
export async function followAlerts(
  context: Context,
  reviews: readonly Review[],
): Promise<Record<Step, AlertRow[]> & { recovering: NextReview[] }> {
  const { db, now, config } = context;
  const took: Record<Step, AlertRow[]> = {
    recovered: [],
    relapsed: [],
    resolved: [],
    withdrawn: [],
  };
  const recovering: NextReview[] = [];
  for (const review of reviews) {
    const { device, finding } = review;
    const [step, changes] = nextStep(review, context) ?? [];
    const alert = { ...review.alert, ...changes };
    if (step) took[step].push(alert);
    if (device && finding?.status === 'sound' && alert.recoveredAt && !alert.resolvedAt) {
      const stableAt = alert.recoveredAt.getTime() + config.ALERT_RESOLVE_SECONDS * SECOND_MS;
      const at = stableAt > now.getTime() ? stableAt : now.getTime() + RECHECK_MS;
      recovering.push({ device, at: new Date(at) });
    }
  }
  await saveProgress(db, Object.values(took).flat());
  await endOutages(db, [...took.recovered, ...took.withdrawn]);
  await beginOutages(db, took.relapsed);
  for (const step of STEPS) await addToTimeline(context, took[step], step);
  return { ...took, recovering };
}
