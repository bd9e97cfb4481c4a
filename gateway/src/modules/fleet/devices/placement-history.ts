import { sql } from 'drizzle-orm';
import type { Column, SQL } from 'drizzle-orm';
import type { Context } from '../../../platform';
import { about } from './history';
import { pastPlacements } from './tables';
import type { DeviceRow } from './tables';

/** Takes the devices as they were before a move or a replacement. */
export async function endPlacements(
  { db, now }: Pick<Context, 'db' | 'now'>,
  before: DeviceRow[],
): Promise<void> {
  await db.insert(pastPlacements).values(
    before.map((device) => {
      const { siteId, parentId, serial, model } = device;
      return { ...about(device), siteId, parentId, serial, model, endedAt: now };
    }),
  );
}

// These go in a query over `devices`.

/** True also while a replacement has yet to report, if the unit before it did. */
export const hasEverReported: SQL = sql`(coalesce(devices.last_seen_at, devices.online_changed_at) is not null)`;

/** When the device got its present parent, or lost its last. Null if that has never changed. */
export const reconnectedAt: SQL = sql`(select max(past.ended_at) from past_placements past
  where past.device_id = devices.id and past.parent_id is distinct from devices.parent_id)`;

/** The serial or model of the unit that was in place at that moment. */
export function unitAt<Value>(moment: Column | Date, field: 'serial' | 'model'): SQL<Value> {
  const column = sql.identifier(field);
  return sql`(select ${column} from (
    select past.${column}, past.position from past_placements past
    where past.device_id = devices.id and past.ended_at > ${moment}
    union all select devices.${column}, null
  ) units order by position nulls last limit 1)`;
}
