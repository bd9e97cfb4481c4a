import { and, eq, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { insertAll } from '../../../platform';
import type { Db } from '../../../platform';
import { eventOf } from './history';
import type { DeviceRef } from './history';
import { deviceEvents, devices } from './tables';

/** For a statement on `devices`. */
export const ofParent = (column: 'last_seen_at' | 'online_changed_at'): SQL =>
  sql.raw(`(select parent.${column} from devices parent where parent.id = devices.parent_id)`);

/**
 * The one way for devices to go offline. A connected one was last seen when its parent last
 * reported, so call this before changing or updating the parent.
 */
export async function markOffline(
  db: Db,
  which: SQL | undefined,
  since: Date | SQL,
): Promise<DeviceRef[]> {
  const { id, dealerId, customerId, onlineChangedAt } = devices;
  const wentDown = await db
    .update(devices)
    .set({
      online: false,
      onlineChangedAt: since,
      lastSeenAt: sql`coalesce(${ofParent('last_seen_at')}, ${devices.lastSeenAt})`,
    })
    .where(and(which, eq(devices.online, true)))
    .returning({
      id,
      dealerId,
      customerId,
      at: sql`${onlineChangedAt}`.mapWith(devices.createdAt),
    });
  await insertAll(
    db,
    deviceEvents,
    wentDown.map((device) => eventOf(device, 'offline', device.at)),
  );
  return wentDown;
}
