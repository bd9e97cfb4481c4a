import { INCIDENT_MINUTES, INCIDENT_SITES } from '@portal/shared-contracts/alerts';
import { HOUR_MS, MINUTE_MS } from '@portal/shared-contracts/rules';
import { and, desc, eq, gte, inArray, isNull, or } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { isOneOf, only } from '../../../platform';
import type { Context } from '../../../platform';
import { isAmong, isOpen } from '../alerts/state';
import { alerts } from '../alerts/tables';
import { addToTimeline } from '../alerts/timeline';
import { alertIncidents } from './tables';
import type { IncidentRow } from './tables';

/** In a large fleet some site is always failing, and must not keep one incident growing for ever. */
const GROWS_FOR_MS = HOUR_MS;

const isOffline = inArray(alerts.type, ['box_offline', 'ipc_offline', 'iot_device_offline']);
const isSiteFailure = and(isOffline, or(eq(alerts.type, 'box_offline'), alerts.isSiteDown));

const before = (now: Date, milliseconds: number): Date => new Date(now.getTime() - milliseconds);

async function failedSites({ db }: Context, among: SQL | undefined): Promise<string[]> {
  const rows = await db
    .selectDistinct({ siteId: alerts.siteId })
    .from(alerts)
    .where(and(among, isSiteFailure));
  return rows.map(({ siteId }) => siteId);
}

async function findGrowing(
  { db, now }: Context,
  dealerId: string,
): Promise<IncidentRow | undefined> {
  const [latest] = await db
    .select()
    .from(alertIncidents)
    .where(
      and(
        eq(alertIncidents.dealerId, dealerId),
        gte(alertIncidents.grewAt, before(now, INCIDENT_MINUTES * MINUTE_MS)),
        gte(alertIncidents.openedAt, before(now, GROWS_FOR_MS)),
      ),
    )
    .orderBy(desc(alertIncidents.grewAt))
    .limit(1);
  return latest;
}

async function join(
  context: Context,
  incident: IncidentRow,
  chosen: SQL | undefined,
): Promise<{ id: string }[]> {
  const { db, now } = context;
  const { id, acknowledgedBy: author } = incident;
  const joined = await db
    .update(alerts)
    // An incident's alerts are always routed, and saying so here saves writing each again.
    .set({ incidentId: id, isRouted: true })
    .where(chosen)
    .returning({ id: alerts.id });
  await db.update(alertIncidents).set({ grewAt: now }).where(eq(alertIncidents.id, id));
  if (author === null) return joined;

  const acknowledged = await db
    .update(alerts)
    .set({ acknowledgedAt: now })
    .where(and(isAmong(alerts.id, joined), isNull(alerts.acknowledgedAt)))
    .returning();
  await addToTimeline(context, acknowledged, 'acknowledged', () => ({ author }));
  return joined;
}

/** If enough of the dealer's sites have failed together, puts their alerts into an incident, and returns those. */
export async function gatherIncident(
  context: Context,
  dealerId: string,
  opened: readonly { id: string }[],
): Promise<{ id: string }[]> {
  const { db, now } = context;
  const newlyFailed = await failedSites(context, isAmong(alerts.id, opened));
  if (newlyFailed.length === 0) return [];

  const isRecent = and(
    eq(alerts.dealerId, dealerId),
    isOpen,
    isNull(alerts.incidentId),
    gte(alerts.announcedAt, before(now, INCIDENT_MINUTES * MINUTE_MS)),
  );
  const recentAt = (siteIds: string[]) => and(isRecent, isOffline, isOneOf(alerts.siteId, siteIds));

  const growing = await findGrowing(context, dealerId);
  if (growing) return join(context, growing, recentAt(newlyFailed));

  const siteIds = await failedSites(context, isRecent);
  if (siteIds.length < INCIDENT_SITES) return [];
  const added = await db
    .insert(alertIncidents)
    .values({ dealerId, openedAt: now, grewAt: now })
    .returning();
  return join(context, only(added), recentAt(siteIds));
}
