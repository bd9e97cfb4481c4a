import { and, eq, gt, inArray } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import type { Context } from '../../../platform';
import { sites } from '../../customers';
import { devices } from '../../fleet';
import { trials } from '../trials/tables';
import { endOfDay } from './site-days';
import { licenses } from './tables';

/** After cameras or their site changed time zone: each running term keeps its last day. */
export async function realignTerms(
  { db, now }: Context,
  { siteId }: { siteId: string },
): Promise<void> {
  const [site] = await db.select().from(sites).where(eq(sites.id, siteId));
  if (!site) return;
  const cameras = db.select({ id: devices.id }).from(devices).where(eq(devices.siteId, siteId));

  for (const table of [licenses, trials]) {
    const running: SQL | undefined = and(
      inArray(table.deviceId, cameras),
      gt(table.expiresAt, now),
    );
    const days = await db.selectDistinct({ day: table.endsOn }).from(table).where(running);
    for (const { day } of days) {
      if (!day) continue;
      await db
        .update(table)
        .set({ expiresAt: endOfDay(day, site.timezone) })
        .where(and(running, eq(table.endsOn, day)));
    }
  }
}
