import { severityOf, SEVERITIES } from '@portal/shared-contracts/alerts';
import { and, eq, inArray, isNotNull, isNull, or, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { announce, countWhere, updateInBulk } from '../../../platform';
import type { Context, Db } from '../../../platform';
import { customers } from '../../customers';
import { devices, hasEverReported } from '../../fleet';
import { countAffected, isAmong, isOpen } from './state';
import { alerts } from './tables';

const parents = alias(devices, 'parents');

/** Counts the devices at the alerts' sites by their own state, since the alerts of one failure can open in several batches. */
function sitesOf(db: Db, chosen: SQL) {
  const isOut = or(
    eq(devices.online, false),
    eq(parents.online, false),
    isNotNull(devices.videoLostAt),
  );
  return db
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
}

/** All that `severityOf` needs, but for whether the site is down. */
const GRADED_COLUMNS = {
  id: alerts.id,
  type: alerts.type,
  kind: devices.kind,
  priority: customers.priority,
};

/** Gives new alerts their severity and their count of affected devices. Their outages must have begun. */
export async function gradeAlerts(db: Db, opened: readonly { id: string }[]): Promise<void> {
  if (opened.length === 0) return;
  const chosen = isAmong(alerts.id, opened);
  const site = sitesOf(db, chosen);
  const rows = await db
    .select({ ...GRADED_COLUMNS, affected: countAffected, size: site.size, out: site.out })
    .from(alerts)
    .innerJoin(devices, eq(devices.id, alerts.deviceId))
    .innerJoin(customers, eq(customers.id, alerts.customerId))
    .leftJoin(site, eq(site.id, alerts.siteId))
    .where(chosen);
  const grades = rows.map(({ size, out, affected, ...alert }) => {
    const affectedDevices = Math.max(affected, 1);
    const isSiteDown = size > 0 && Math.max(out, affectedDevices) * 2 > size;
    return {
      id: alert.id,
      affectedDevices,
      isSiteDown,
      severity: severityOf({ ...alert, isSiteDown }),
    };
  });
  await updateInBulk(db, alerts, grades);
}

/** A customer's new priority applies to the alerts that are open. */
export async function followPriority(
  { db }: Context,
  { dealerId, customerId }: { dealerId: string; customerId: string },
): Promise<void> {
  const rows = await db
    .select({ ...GRADED_COLUMNS, isSiteDown: alerts.isSiteDown, stored: alerts.severity })
    .from(alerts)
    .innerJoin(devices, eq(devices.id, alerts.deviceId))
    .innerJoin(customers, eq(customers.id, alerts.customerId))
    .where(and(isOpen, eq(alerts.customerId, customerId)));
  for (const severity of SEVERITIES) {
    const changed = rows.filter((row) => severityOf(row) === severity && row.stored !== severity);
    if (changed.length > 0)
      await db.update(alerts).set({ severity }).where(isAmong(alerts.id, changed));
  }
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
