import type { SiteHealth } from '@portal/shared-contracts/customers';
import { and, eq, inArray, isNull, not, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { isNotRecording } from '../alerts/not-recording';
import { isInService } from '../devices/device-rows';
import { devices, deviceTallies } from '../devices/tables';
import { sumWhere } from '../platform/database/columns';
import { idsWhere, scopeHint } from '../platform/database/scope';
import type { Scope } from '../platform/database/scope';
import type { DealerWork } from '../platform/http/context';
import { searchTextHolds } from '../platform/lists/filters';
import { isMonitored } from './access';
import { customers, sites } from './tables';

export const isLiveSite = isNull(sites.removedAt);

export const customersNamed = (text: string, scope: Scope): SQL =>
  idsWhere(customers, scope, searchTextHolds(customers, text, customers.name));

export const sitesNamed = (text: string, scope: Scope): SQL =>
  idsWhere(sites, scope, searchTextHolds(sites, text, sites.name));

/** Live sites with their health. A site is offline when devices there have reported, and none does now. */
export function siteStates(work: DealerWork, condition?: SQL) {
  const { db, actor } = work;
  const online = sumWhere(deviceTallies.size, sql`${deviceTallies.online}`);
  const reported = sumWhere(deviceTallies.size, sql`${deviceTallies.hasReported}`);
  const notRecording = db
    .select({ id: devices.siteId })
    .from(devices)
    .where(and(isInService, isNotRecording));
  const health = sql<SiteHealth>`(case
    when not ${isMonitored(work, sites.customerId)} then 'restricted'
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
export function hasHealth(work: DealerWork, health: SiteHealth, among?: SQL): SQL {
  const { siteId, online, hasReported } = deviceTallies;
  // Few sites have anything down, and only those can be offline.
  const hasDeviceDown = inArray(
    sites.id,
    work.db
      .select({ siteId })
      .from(deviceTallies)
      .where(and(scopeHint(deviceTallies, work.actor), not(online), eq(hasReported, true))),
  );
  const states = siteStates(work, and(among, health === 'offline' ? hasDeviceDown : undefined));
  return inArray(
    sites.id,
    work.db.select({ id: states.id }).from(states).where(eq(states.health, health)),
  );
}
