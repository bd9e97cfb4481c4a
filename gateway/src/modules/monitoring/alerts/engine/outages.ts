import { and, eq, isNull, ne, sql } from 'drizzle-orm';
import type { Db } from '../../../../platform';
import { hasEverReported, reconnectedAt } from '../../../fleet';
import { countAffected, isAmong } from '../state';
import { alerts, outages } from '../tables';

/** Starts a spell for each alert's device, and for the devices that are nested under the alert. */
export async function addOutages(db: Db, begun: readonly { id: string }[]): Promise<void> {
  if (begun.length === 0) return;
  await db.execute(sql`
    insert into outages (dealer_id, customer_id, alert_id, device_id, started_at)
    select alerts.dealer_id, alerts.customer_id, alerts.id, affected.id, affected.since
    from alerts, lateral (
      select alerts.device_id as id, down_since as since
      union all
      select id, greatest(down_since, ${reconnectedAt}) from devices
      where parent_id = alerts.device_id and removed_at is null and ${hasEverReported}
        and (alerts.type = 'box_offline' or alerts.type = 'not_recording' and kind <> 'iot')
    ) affected
    where ${isAmong(alerts.id, begun)}
    on conflict do nothing`);
}

/** The same for alerts that are already graded, whose count of affected devices then has to follow. */
export async function beginOutages(db: Db, begun: readonly { id: string }[]): Promise<void> {
  if (begun.length === 0) return;
  await addOutages(db, begun);
  await db
    .update(alerts)
    .set({ affectedDevices: countAffected })
    .where(and(isAmong(alerts.id, begun), ne(alerts.affectedDevices, countAffected)));
}

export async function endOutages(db: Db, ended: readonly { id: string }[]): Promise<void> {
  if (ended.length === 0) return;
  await db
    .update(outages)
    .set({ endedAt: sql`coalesce(${alerts.recoveredAt}, ${alerts.resolvedAt})` })
    .from(alerts)
    .where(and(eq(alerts.id, outages.alertId), isAmong(alerts.id, ended), isNull(outages.endedAt)));
}
