import type { AlertType } from '@portal/shared-contracts/alerts';
import { SECOND_MS } from '@portal/shared-contracts/rules';
import { and, eq, gt, isNull, lt, ne, notInArray, or, sql } from 'drizzle-orm';
import { equals } from '../../../platform';
import type { Context } from '../../../platform';
import { devices } from '../../fleet';
import { alerts, monitoringGaps, outages } from '../alerts/tables';
import { lengthWithin, without } from './spans';
import type { Span } from './spans';

export interface Availability {
  siteId: string;
  monitored: Span[];
  up: Span[];
}

/** The camera still answers, and as far as anyone knows still records. */
const NOT_DOWNTIME: AlertType[] = [
  'password_refused',
  'picture_blocked',
  'picture_blurred',
  'picture_moved',
];

const spanOf = (start: Date, end: Date | null, now: Date): Span => [
  start.getTime(),
  (end ?? now).getTime(),
];

export const overlaps = ([from, to]: Span) =>
  and(
    lt(outages.startedAt, new Date(to)),
    or(isNull(outages.endedAt), gt(outages.endedAt, new Date(from))),
  );

/** When each of a customer's devices, or just one, was monitored, and when it was up. */
export async function readAvailability(
  { db, now }: Pick<Context, 'db' | 'now'>,
  { customerId, deviceId }: { customerId: string; deviceId?: string },
  period: Span,
): Promise<Availability[]> {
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
  const gaps = (
    await db.select().from(monitoringGaps).where(eq(monitoringGaps.customerId, customerId))
  ).map(({ startedAt, endedAt }) => spanOf(startedAt, endedAt, now));
  const spells = await db
    .select({ id: outages.deviceId, startedAt: outages.startedAt, endedAt: outages.endedAt })
    .from(outages)
    .innerJoin(alerts, eq(alerts.id, outages.alertId))
    .innerJoin(devices, eq(devices.id, outages.deviceId))
    .where(
      and(
        eq(outages.customerId, customerId),
        equals(outages.deviceId, deviceId),
        overlaps(period),
        notInArray(alerts.type, NOT_DOWNTIME),
        // A camera with a bad card still streams; a recorder with a bad disk is of no use.
        or(ne(alerts.type, 'storage_fault'), eq(devices.kind, 'nvr')),
      ),
    );

  const down = new Map(fleet.map(({ id }): [string, Span[]] => [id, []]));
  for (const { id, startedAt, endedAt } of spells)
    down.get(id)?.push(spanOf(startedAt, endedAt, now));
  return fleet.map(({ id, siteId, firstSeenAt, removedAt }) => {
    const monitored = without(firstSeenAt ? [spanOf(firstSeenAt, removedAt, now)] : [], gaps);
    return { siteId, monitored, up: without(monitored, down.get(id) ?? []) };
  });
}

/** Rounded down to a hundredth of a percent, so that an outage never reads as 100%. */
export function measure(fleet: Availability[], period: Span) {
  const total = (kind: 'monitored' | 'up'): number =>
    lengthWithin(
      fleet.flatMap((device) => device[kind]),
      period,
    );
  const [monitored, up] = [total('monitored'), total('up')];
  return {
    devices: fleet.filter((device) => lengthWithin(device.monitored, period) > 0).length,
    uptime: monitored > 0 ? Math.floor((up / monitored) * 10_000) / 10_000 : null,
    downtime_seconds: Math.round((monitored - up) / SECOND_MS),
  };
}
