import type { HealthDay } from '@portal/shared-contracts/dashboard';
import { DAY_MS, MINUTE_MS } from '@portal/shared-contracts/rules';
import { and, eq, gte, lt, sql } from 'drizzle-orm';
import { countWhere, scopeHint } from '../../../platform';
import type { Context, DealerContext, Task } from '../../../platform';
import { isMonitored } from '../../customers';
import { devices, hasEverReported, isInService } from '../../fleet';
import { fleetSamples } from './tables';

export const HEALTH_DAYS = 30;

export const utcDay = (now: Date, daysAgo = 0): string =>
  new Date(now.getTime() - daysAgo * DAY_MS).toISOString().slice(0, 10);

/** Each monitored customer's devices right now. One that has never reported is no outage. */
export const currentSamples = (context: Pick<Context, 'db' | 'now'>) =>
  context.db
    .select({
      dealerId: devices.dealerId,
      customerId: devices.customerId,
      day: sql<string>`${utcDay(context.now)}::date`.as('day'),
      samples: sql<number>`1`.as('samples'),
      devices: countWhere(undefined).as('devices'),
      online: countWhere(eq(devices.online, true)).as('online'),
    })
    .from(devices)
    .where(and(isInService, hasEverReported, isMonitored(context, devices.customerId)))
    .groupBy(devices.dealerId, devices.customerId)
    .orderBy(devices.customerId);

/** A second replica only adds samples, which leaves the day's average as it is. */
export const sampleFleetHealth: Task = {
  name: 'sample-fleet-health',
  everyMs: 15 * MINUTE_MS,
  async run({ database: { db }, clock }) {
    const now = clock();
    await db
      .insert(fleetSamples)
      .select(currentSamples({ db, now }))
      .onConflictDoUpdate({
        target: [fleetSamples.customerId, fleetSamples.day],
        set: {
          samples: sql`${fleetSamples.samples} + 1`,
          devices: sql`${fleetSamples.devices} + excluded.devices`,
          online: sql`${fleetSamples.online} + excluded.online`,
        },
      });
    await db.delete(fleetSamples).where(lt(fleetSamples.day, utcDay(now, HEALTH_DAYS)));
  },
};

export async function healthByDay(context: DealerContext): Promise<HealthDay[]> {
  const { db, now } = context;
  const rows = await db
    .select({
      day: fleetSamples.day,
      devices: sql<number>`sum(${fleetSamples.devices}::float8 / ${fleetSamples.samples})`,
      online: sql<number>`sum(${fleetSamples.online}::float8 / ${fleetSamples.samples})`,
    })
    .from(fleetSamples)
    .where(
      and(
        scopeHint(fleetSamples, context.actor),
        gte(fleetSamples.day, utcDay(now, HEALTH_DAYS)),
        isMonitored(context, fleetSamples.customerId),
      ),
    )
    .groupBy(fleetSamples.day);

  return Array.from({ length: HEALTH_DAYS }, (_, index) => {
    const day = utcDay(now, HEALTH_DAYS - 1 - index);
    const row = rows.find((sampled) => sampled.day === day);
    return {
      day,
      uptime: row ? row.online / row.devices : null,
      devices: Math.round(row?.devices ?? 0),
    };
  });
}
