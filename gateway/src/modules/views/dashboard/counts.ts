import { passesGate } from '@portal/shared-contracts/access';
import type { DeviceKind, SiteHealth } from '@portal/shared-contracts/customers';
import type { Dashboard, FleetCount } from '@portal/shared-contracts/dashboard';
import { eq, sql } from 'drizzle-orm';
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
  const connection = sql<Exclude<keyof FleetCount, 'total'>>`case
    when not ${isMonitored(context, customerId)} then 'restricted'
    when ${online} then 'online'
    when ${hasReported} then 'offline'
    else 'waiting' end`.as('connection');
  const rows = await context.db
    .select({ kind, connection, size: sumWhere(size) })
    .from(deviceTallies)
    .where(scopeHint(deviceTallies, context.actor))
    .groupBy(kind, connection);

  function of(wanted: DeviceKind): FleetCount {
    const count = { ...NONE };
    for (const row of rows.filter((each) => each.kind === wanted)) {
      count[row.connection] = row.size;
      count.total += row.size;
    }
    return count;
  }
  return { cameras: of('camera'), bridges: of('bridge'), nvrs: of('nvr') };
}

export async function countUnread(context: DealerContext): Promise<number | null> {
  return passesGate('deviceHealth', context.actor) ? countUnreadAlerts(context) : null;
}
