import { passesGate } from '@portal/shared-contracts/access';
import type { DeviceKind } from '@portal/shared-contracts/customers';
import type { Dashboard, FleetCount } from '@portal/shared-contracts/dashboard';
import { and, eq, not } from 'drizzle-orm';
import { countUnreadAlerts } from '../alerts/state';
import { effectiveAccess } from '../customers/access';
import { isLiveSite, isMonitored, siteHealth } from '../customers/fleet';
import { customers, sites } from '../customers/tables';
import { isInService } from '../devices/device-rows';
import { devices } from '../devices/tables';
import { countWhere } from '../platform/database/columns';
import { only } from '../platform/database/queries';
import type { DealerWork } from '../platform/http/context';

const NONE: FleetCount = { total: 0, online: 0, offline: 0, restricted: 0 };

export async function countCustomers({ db, now }: DealerWork): Promise<Dashboard['customers']> {
  return only(
    await db
      .select({
        total: countWhere(undefined),
        restricted: countWhere(eq(effectiveAccess(now), 'restricted')),
      })
      .from(customers),
  );
}

export async function countSites(work: DealerWork): Promise<Dashboard['sites']> {
  const health = siteHealth(work);
  return only(
    await work.db
      .select({
        total: countWhere(undefined),
        online: countWhere(eq(health, 'online')),
        offline: countWhere(eq(health, 'offline')),
        not_recording: countWhere(eq(health, 'not_recording')),
        waiting: countWhere(eq(health, 'waiting')),
        restricted: countWhere(eq(health, 'restricted')),
      })
      .from(sites)
      .where(isLiveSite),
  );
}

export async function countDevices(
  work: DealerWork,
): Promise<Pick<Dashboard, 'cameras' | 'bridges' | 'nvrs'>> {
  const monitored = isMonitored(work, devices.customerId);
  const rows = await work.db
    .select({
      kind: devices.kind,
      total: countWhere(undefined),
      online: countWhere(and(monitored, eq(devices.online, true))),
      offline: countWhere(and(monitored, eq(devices.online, false))),
      restricted: countWhere(not(monitored)),
    })
    .from(devices)
    .where(isInService)
    .groupBy(devices.kind);
  const of = (kind: DeviceKind): FleetCount => rows.find((row) => row.kind === kind) ?? NONE;
  return { cameras: of('camera'), bridges: of('bridge'), nvrs: of('nvr') };
}

export async function countUnread(work: DealerWork): Promise<number | null> {
  return passesGate('deviceHealth', work.actor) ? countUnreadAlerts(work) : null;
}
