import { severityOf, SEVERITIES } from '@portal/shared-contracts/alerts';
import { and, eq, inArray, isNotNull, isNull, or, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { announce, countWhere, isOneOf } from '../../../platform';
import type { Context, Db } from '../../../platform';
import { customers } from '../../customers';
import { devices, hasEverReported } from '../../fleet';
import { isAmong, isOpen } from './state';
import { alerts } from './tables';

const parents = alias(devices, 'parents');

/** By the devices' own state, since the alerts of one failure can open in several batches. */
async function markSitesDown(db: Db, chosen: SQL): Promise<void> {
  const isOut = or(
    eq(devices.online, false),
    eq(parents.online, false),
    isNotNull(devices.videoLostAt),
  );
  const site = db
    .select({
      id: devices.siteId,
      size: countWhere(undefined).as('size'),
      out: countWhere(isOut).as('out'),
    })
    .from(devices)
    .leftJoin(parents, eq(parents.id, devices.parentId))
    .where(
      and(
        inArray(devices.siteId, db.select({ id: alerts.siteId }).from(alerts).where(chosen)),
        isNull(devices.removedAt),
        hasEverReported,
      ),
    )
    .groupBy(devices.siteId)
    .as('site');
  const isMostlyOut = sql`greatest(${site.out}, ${alerts.affectedDevices}) * 2 > ${site.size}`;
  await db
    .update(alerts)
    .set({ isSiteDown: true })
    .from(site)
    .where(and(chosen, eq(site.id, alerts.siteId), isMostlyOut));
}

async function setSeverities(db: Db, chosen: SQL | undefined): Promise<void> {
  const rows = await db
    .select({
      id: alerts.id,
      stored: alerts.severity,
      type: alerts.type,
      isSiteDown: alerts.isSiteDown,
      kind: devices.kind,
      priority: customers.priority,
    })
    .from(alerts)
    .innerJoin(devices, eq(devices.id, alerts.deviceId))
    .innerJoin(customers, eq(customers.id, alerts.customerId))
    .where(chosen);
  for (const severity of SEVERITIES) {
    const ids = rows
      .filter((row) => severityOf(row) === severity && row.stored !== severity)
      .map(({ id }) => id);
    if (ids.length > 0) await db.update(alerts).set({ severity }).where(isOneOf(alerts.id, ids));
  }
}

/** Gives new alerts their severity. Their outages must have begun, which counts the affected devices. */
export async function gradeAlerts(db: Db, opened: readonly { id: string }[]): Promise<void> {
  if (opened.length === 0) return;
  await markSitesDown(db, isAmong(alerts.id, opened));
  await setSeverities(db, isAmong(alerts.id, opened));
}

/** A customer's new priority applies to the alerts that are open. */
export async function followPriority(
  { db }: Context,
  { dealerId, customerId }: { dealerId: string; customerId: string },
): Promise<void> {
  await setSeverities(db, and(isOpen, eq(alerts.customerId, customerId)));
  await announce(db, { topic: 'alerts', dealerId, customerId });
}

/** For an open alert, sums up all that are open at its site. */
export const joinOpenAtSite = sql`left join lateral (
  select max(other.severity) as worst, max(other.opened_at) as newest,
    bool_or(other.severity = 'critical'
      or coalesce(other.acknowledged_at, other.snoozed_until, other.recovered_at) is null) as needs_attention
  from alerts other
  where ${isOpen} and other.site_id = ${alerts.siteId} and other.resolved_at is null
) at_site on true`;

/**
 * In descending order: the open alerts site by site, starting with the site that has the worst one,
 * and then the resolved alerts, newest first. Sites that are in hand, and not critical, follow the
 * other open ones, or they would push what nobody has seen off the first page. Needs `joinOpenAtSite`.
 */
export const worstFirst: SQL[] = [
  sql`${isOpen}`,
  sql`coalesce(at_site.needs_attention, false)`,
  sql`coalesce(at_site.worst, 'minor')`,
  sql`coalesce(at_site.newest, ${alerts.openedAt})`,
  sql`${alerts.siteId}`,
  sql`${alerts.severity}`,
  sql`${alerts.openedAt}`,
];
