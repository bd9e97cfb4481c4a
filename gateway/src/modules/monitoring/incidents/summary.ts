import type { Severity } from '@portal/shared-contracts/alerts';
import { and, asc, desc, inArray, isNotNull, isNull, or, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { countWhere, isOneOf, scopeHint } from '../../../platform';
import type { Context, DealerContext } from '../../../platform';
import { isOpen, isVisible } from '../alerts/state';
import { alerts } from '../alerts/tables';

const countSites = (condition?: SQL): SQL<number> =>
  sql`(count(distinct ${alerts.siteId}) filter (where ${condition ?? sql`true`}))::int`;

/** Columns that sum up a set of alerts. */
export const summaryColumns = {
  severity: sql<Severity>`max(${alerts.severity})`,
  opened_at: sql`min(${alerts.openedAt})`.mapWith(alerts.openedAt),
  resolved_at:
    sql<Date | null>`case when not bool_or(${isOpen}) then max(${alerts.resolvedAt}) end`.mapWith(
      alerts.resolvedAt,
    ) as SQL<Date | null>,
  alerts: countWhere(undefined),
  unacknowledged: countWhere(and(isOpen, isNull(alerts.acknowledgedAt))),
  customers: sql<number>`count(distinct ${alerts.customerId})::int`,
  sites: countSites(),
  sites_down: countSites(and(isOpen, isNull(alerts.recoveredAt))),
};

/** Each incident as far as the caller can see it. One with no visible alert is left out. */
export async function summarizeIncidents(context: Pick<Context, 'db' | 'now'>, ids: string[]) {
  if (ids.length === 0) return [];
  return context.db
    .select({ id: sql<string>`${alerts.incidentId}`, ...summaryColumns })
    .from(alerts)
    .where(and(isOneOf(alerts.incidentId, ids), isVisible(context)))
    .groupBy(alerts.incidentId);
}

/** Holds for one of each incident's alerts that meet the condition, and for every alert outside an incident. */
export function standsForItsIncident(
  { db, actor }: DealerContext,
  condition: SQL | undefined,
): SQL | undefined {
  const representatives = db
    .selectDistinctOn([alerts.incidentId], { id: alerts.id })
    .from(alerts)
    .where(and(scopeHint(alerts, actor), isNotNull(alerts.incidentId), condition))
    .orderBy(
      alerts.incidentId,
      desc(isOpen),
      desc(alerts.severity),
      asc(alerts.announcedAt),
      alerts.id,
    );
  return or(isNull(alerts.incidentId), inArray(alerts.id, representatives));
}
