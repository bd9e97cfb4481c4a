import type { SiteHealth } from '@portal/shared-contracts/customers';
import { and, eq, inArray, not, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { scopeHint, sumWhere } from '../../../platform';
import type { DealerContext } from '../../../platform';
import { isLiveSite, isMonitored, sites } from '../../customers';
import { isInService } from './device-rows';
import { isNotRecording } from './recording';
import { devices, deviceTallies } from './tables';

/** Live sites with their health. A site is offline when devices there have reported, and none does now. */
export function siteStates(context: DealerContext, condition?: SQL) {
  const { db, actor } = context;
  const online = sumWhere(deviceTallies.size, sql`${deviceTallies.online}`);
  const reported = sumWhere(deviceTallies.size, sql`${deviceTallies.hasReported}`);
  const notRecording = db
    .select({ id: devices.siteId })
    .from(devices)
    .where(and(isInService, isNotRecording));
  const health = sql<SiteHealth>`(case
    when not ${isMonitored(context, sites.customerId)} then 'restricted'
    when ${inArray(sites.id, notRecording)} then 'not_recording'
    when ${online} > 0 then 'online'
    when ${reported} > 0 then 'offline'
    else 'waiting' end)`;

  return db
    .select({
      id: sites.id,
      health: health.as('health'),
      devices: sumWhere(deviceTallies.size).as('devices'),
      online: online.as('online'),
    })
    .from(sites)
    .leftJoin(
      deviceTallies,
      and(eq(deviceTallies.siteId, sites.id), scopeHint(deviceTallies, actor)),
    )
    .where(and(scopeHint(sites, actor), isLiveSite, condition))
    .groupBy(sites.id)
    .as('site_states');
}

/** Of a row of `sites`. */
export function hasHealth(context: DealerContext, health: SiteHealth, among?: SQL): SQL {
  const { siteId, online, hasReported } = deviceTallies;
  // Few sites have anything down, and only those can be offline.
  const hasDeviceDown = inArray(
    sites.id,
    context.db
      .select({ siteId })
      .from(deviceTallies)
      .where(and(scopeHint(deviceTallies, context.actor), not(online), eq(hasReported, true))),
  );
  const states = siteStates(context, and(among, health === 'offline' ? hasDeviceDown : undefined));
  return inArray(
    sites.id,
    context.db.select({ id: states.id }).from(states).where(eq(states.health, health)),
  );
}
