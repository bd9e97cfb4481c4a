import { lt, sql } from 'drizzle-orm';
import { pruneHistory } from '../../../platform';
import { alertEvents, alerts } from './tables';

/** The alerts themselves and their outages stay, because uptime is made of them. */
export const pruneTimelines = pruneHistory({
  name: 'prune-alert-timelines',
  table: alertEvents,
  at: alertEvents.at,
  days: (config) => config.ALERT_TIMELINE_RETENTION_DAYS,
  isDispensable: (cutoff) => sql`exists (select from ${alerts}
    where ${alerts.id} = ${alertEvents.alertId} and ${lt(alerts.resolvedAt, cutoff)})`,
});
