import { and, eq, sql } from 'drizzle-orm';
import { DateTime } from 'luxon';
import { only, refusal } from '../../../platform';
import type { DealerContext, Reply } from '../../../platform';
import { customers, requireAccess, sites } from '../../customers';
import { devices } from '../../fleet';
import { dealers } from '../../identity';
import { alerts, outages } from '../alerts/tables';
import { measure, overlaps, readAvailability } from './availability';
import type { Span } from './spans';

const OUTAGES_LISTED = 50;

const notBegun = refusal({
  status: 400,
  code: 'invalid_input',
  field: 'month',
  wording: 'monitoring:uptime.month-not-begun',
});

function median(values: number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  const [low, high] = [sorted[Math.floor(middle)], sorted[Math.ceil(middle)]];
  return low === undefined || high === undefined ? null : Math.round((low + high) / 2);
}

/** The alerts whose device was down in the period, the longest first. */
async function outagesIn({ db }: DealerContext, customerId: string, period: Span) {
  const [from, to] = period.map((moment) => sql`${new Date(moment).toISOString()}::timestamptz`);
  const rows = await db
    .select({
      id: alerts.id,
      type: alerts.type,
      siteId: sites.id,
      site: sites.name,
      device: devices.name,
      affected_devices: alerts.affectedDevices,
      opened_at: alerts.openedAt,
      ongoing: sql<boolean>`coalesce(${alerts.recoveredAt}, ${alerts.resolvedAt}) is null`,
      seconds: sql<number>`extract(epoch from
        sum(least(${outages.endedAt}, ${to}) - greatest(${outages.startedAt}, ${from})))::int`,
      seconds_to_acknowledge: sql<number | null>`extract(epoch from
        ${alerts.acknowledgedAt} - ${alerts.announcedAt})::int`,
    })
    .from(outages)
    .innerJoin(alerts, and(eq(alerts.id, outages.alertId), eq(alerts.deviceId, outages.deviceId)))
    .innerJoin(sites, eq(sites.id, alerts.siteId))
    .innerJoin(devices, eq(devices.id, alerts.deviceId))
    .where(and(eq(outages.customerId, customerId), overlaps(period)))
    .groupBy(alerts.id, sites.id, devices.id)
    .orderBy(alerts.openedAt);
  return rows.sort((a, b) => b.seconds - a.seconds);
}

export async function readHealthReport(
  context: DealerContext,
  customerId: string,
  month: string,
): Promise<Reply<'GET /cf/v1/dealer-management/customers/{id}/health_report'>> {
  const { db, now, actor } = context;
  await requireAccess(context, customerId, 'health');
  const start = DateTime.fromISO(month, { zone: actor.timeZone });
  const end = start.plus({ months: 1 }).toMillis();
  if (start.toMillis() > now.getTime()) throw notBegun();

  const period: Span = [start.toMillis(), Math.min(end, now.getTime())];
  const fleet = await readAvailability(context, { customerId }, period);
  const happened = await outagesIn(context, customerId, period);
  function figuresOf(siteId?: string) {
    const isThere = (item: { siteId: string }): boolean => !siteId || item.siteId === siteId;
    const there = happened.filter(isThere);
    return {
      ...measure(fleet.filter(isThere), period),
      outages: there.length,
      seconds_to_acknowledge: median(there.flatMap((each) => each.seconds_to_acknowledge ?? [])),
    };
  }

  const parties = await db
    .select({
      customer: { id: customers.id, name: customers.name },
      dealer: {
        name: dealers.name,
        support_email: dealers.supportEmail,
        support_phone: dealers.supportPhone,
      },
    })
    .from(customers)
    .innerJoin(dealers, eq(dealers.id, customers.dealerId))
    .where(eq(customers.id, customerId));
  const places = await db
    .select()
    .from(sites)
    .where(eq(sites.customerId, customerId))
    .orderBy(sites.name);

  return {
    month,
    time_zone: actor.timeZone,
    partial: end > now.getTime(),
    ...only(parties),
    ...figuresOf(),
    sites: places
      .map(({ id, name }) => ({ id, name, ...figuresOf(id) }))
      .filter((site) => site.devices > 0 || site.outages > 0),
    longest_outages: happened.slice(0, OUTAGES_LISTED),
  };
}
