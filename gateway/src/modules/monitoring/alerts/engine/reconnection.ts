import { and, eq, inArray, isNull, ne } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import type { Context } from '../../../../platform';
import { isOpen } from '../state';
import { alerts, outages } from '../tables';
import { holdEngine } from './lock';
import { beginOutages } from './outages';

/** A device that changes parents leaves the old one's outages, and joins those of the new one. */
export async function followReconnection(
  { db, now }: Context,
  { dealerId, deviceId, parentId }: { dealerId: string; deviceId: string; parentId: string | null },
): Promise<void> {
  await holdEngine(db, dealerId);
  const ongoingAlerts = (condition: SQL) =>
    db
      .select({ id: alerts.id })
      .from(alerts)
      .where(and(isOpen, isNull(alerts.recoveredAt), condition));

  await db
    .update(outages)
    .set({ endedAt: now })
    .where(
      and(
        eq(outages.deviceId, deviceId),
        isNull(outages.endedAt),
        inArray(outages.alertId, ongoingAlerts(ne(alerts.deviceId, deviceId))),
      ),
    );
  if (parentId) await beginOutages(db, await ongoingAlerts(eq(alerts.deviceId, parentId)));
}
