import { passesGate } from '@portal/shared-contracts/access';
import type { DeviceKind, SiteHealth } from '@portal/shared-contracts/customers';
import type { Dashboard, FleetCount } from '@portal/shared-contracts/dashboard';
import { and, eq, not, sql } from 'drizzle-orm';
import { countWhere, only, scopeHint, sumWhere } from '../../../platform';
import type { DealerContext } from '../../../platform';
import { customers, effectiveAccess, isMonitored } from '../../customers';
import { deviceTallies, siteStates } from '../../fleet';
import { countUnreadAlerts } from '../../monitoring';

const NONE: FleetCount = { total: 0, online: 0, offline: 0, waiting: 0, restricted: 0 };

export async function countCustomers({
  db,
  now,
  actor,
}: DealerContext): Promise<Dashboard['customers']> {
  return only(
    await db
      .select({
        total: countWhere(undefined),
        restricted: countWhere(eq(effectiveAccess(now), 'restricted')),
      })
      .from(customers)
      .where(scopeHint(customers, actor)),
  );
}

export async function countSites(context: DealerContext): Promise<Dashboard['sites']> {
  const states = siteStates(context);
  const rows = await context.db
    .select({ health: states.health, size: countWhere(undefined) })
    .from(states)
    .groupBy(states.health);
  const of = (health: SiteHealth): number => rows.find((row) => row.health === health)?.size ?? 0;
  return {
    total: rows.reduce((sum, { size }) => sum + size, 0),
    online: of('online'),
    offline: of('offline'),
    not_recording: of('not_recording'),
    waiting: of('waiting'),
    restricted: of('restricted'),
  };
}

export async function countDevices(
  context: DealerContext,
): Promise<Pick<Dashboard, 'cameras' | 'bridges' | 'nvrs'>> {
  const { customerId, kind, online, hasReported, size } = deviceTallies;
  const monitored = isMonitored(context, customerId);
  const rows = await context.db
    .select({
      kind,
      total: sumWhere(size),
      online: sumWhere(size, and(sql`${online}`, monitored)),
      offline: sumWhere(size, and(not(online), sql`${hasReported}`, monitored)),
      waiting: sumWhere(size, and(not(online), not(hasReported), monitored)),
      restricted: sumWhere(size, not(monitored)),
    })
    .from(deviceTallies)
    .where(scopeHint(deviceTallies, context.actor))
    .groupBy(kind);
  const of = (wanted: DeviceKind): FleetCount => rows.find((row) => row.kind === wanted) ?? NONE;
  return { cameras: of('camera'), bridges: of('bridge'), nvrs: of('nvr') };
}

export async function countUnread(context: DealerContext): Promise<number | null> {
  return passesGate('deviceHealth', context.actor) ? countUnreadAlerts(context) : null;
}
