import { and, eq, gt, isNull, lt, or, sql } from 'drizzle-orm';
import { equals } from '../../../platform';
import type { Context } from '../../../platform';
import { devices, pastPlacements } from '../../fleet';
import { alerts, monitoringGaps, outages } from '../alerts/tables';
import { readMaintenance } from '../maintenance/history';
import type { Span } from './spans';

export type History = Awaited<ReturnType<typeof readHistory>>;

/** All that decides the uptime of a customer's devices, or of just one, in a period. */
export async function readHistory(
  context: Pick<Context, 'db' | 'now'>,
  { customerId, deviceId }: { customerId: string; deviceId?: string },
  period: Span,
) {
  const { db, now } = context;
  const [from, to] = [new Date(period[0]), new Date(period[1])];
  const spanOf = (start: Date, end: Date | null): Span => [start.getTime(), (end ?? now).getTime()];

  const fleet = await db
    .select({
      id: devices.id,
      siteId: devices.siteId,
      removedAt: devices.removedAt,
      firstSeenAt: sql<Date | null>`(select min(at) from device_events
        where device_id = devices.id and type = 'online')`.mapWith(devices.createdAt),
    })
    .from(devices)
    .where(and(eq(devices.customerId, customerId), equals(devices.id, deviceId)));
  const placements = await db
    .select()
    .from(pastPlacements)
    .where(
      and(eq(pastPlacements.customerId, customerId), equals(pastPlacements.deviceId, deviceId)),
    )
    .orderBy(pastPlacements.endedAt, pastPlacements.position);
  const gaps = await db
    .select()
    .from(monitoringGaps)
    .where(eq(monitoringGaps.customerId, customerId));
  const spells = await db
    .select({
      deviceId: outages.deviceId,
      startedAt: outages.startedAt,
      endedAt: outages.endedAt,
      alert: {
        id: alerts.id,
        type: alerts.type,
        device: devices.name,
        device_kind: devices.kind,
        seconds_to_acknowledge: sql<number | null>`extract(epoch from
          ${alerts.acknowledgedAt} - ${alerts.announcedAt})::int`,
      },
    })
    .from(outages)
    .innerJoin(alerts, eq(alerts.id, outages.alertId))
    .innerJoin(devices, eq(devices.id, alerts.deviceId))
    .where(
      and(
        eq(outages.customerId, customerId),
        equals(outages.deviceId, deviceId),
        lt(outages.startedAt, to),
        or(isNull(outages.endedAt), gt(outages.endedAt, from)),
      ),
    )
    .orderBy(alerts.announcedAt, alerts.id);

  return {
    /** Those that have ever reported. */
    devices: fleet.flatMap(({ id, siteId, firstSeenAt, removedAt }) =>
      firstSeenAt
        ? { id, siteId, isRemoved: !!removedAt, inService: spanOf(firstSeenAt, removedAt) }
        : [],
    ),
    /** Oldest first. */
    placements: placements.map(({ deviceId, siteId, endedAt }) => ({
      deviceId,
      siteId,
      until: endedAt.getTime(),
    })),
    gaps: gaps.map(({ startedAt, endedAt }) => spanOf(startedAt, endedAt)),
    maintenance: await readMaintenance(context, customerId, period),
    /** The oldest alert's first. */
    spells: spells.map(({ deviceId, alert, startedAt, endedAt }) => ({
      deviceId,
      alert,
      span: spanOf(startedAt, endedAt),
      isOngoing: !endedAt,
    })),
  };
}
