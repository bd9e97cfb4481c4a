import { and, eq, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import type { Context } from '../../../platform';
import type { DeviceRef } from './history';
import { devices } from './tables';
import { publishDevices } from './webhooks';

/** For a statement on `devices`. */
export const ofParent = (column: 'last_seen_at' | 'online_changed_at'): SQL =>
  sql.raw(`(select parent.${column} from devices parent where parent.id = devices.parent_id)`);

/**
 * The one way for devices to go offline. A connected one was last seen when its parent last
 * reported, so call this before changing or updating the parent.
 */
export async function markOffline(
  context: Context,
  which: SQL | undefined,
  since: Date | SQL,
): Promise<DeviceRef[]> {
  const { db } = context;
  const update = db
    .update(devices)
    .set({
      online: false,
      onlineChangedAt: since,
      lastSeenAt: sql`coalesce(${ofParent('last_seen_at')}, ${devices.lastSeenAt})`,
    })
    .where(and(which, eq(devices.online, true)));
  const { rows } = await db.execute<DeviceRef>(sql`
    with went_down as (${update.getSQL()} returning id, dealer_id, customer_id, online_changed_at)
    insert into device_events (device_id, dealer_id, customer_id, at, type)
    select *, 'offline' from went_down
    returning device_id as id, dealer_id as "dealerId", customer_id as "customerId"`);
  await publishDevices(context, 'device.offline', rows);
  return rows;
}
