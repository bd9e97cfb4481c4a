import { and, eq, isNull } from 'drizzle-orm';
import { found, recordActivity, translate } from '../../../platform';
import type { DealerContext, Feature } from '../../../platform';
import { holdEngine } from '../alerts/engine/lock';
import { isOpen, isVisible } from '../alerts/state';
import { alerts } from '../alerts/tables';
import { addToTimeline } from '../alerts/timeline';
import { deliveriesOf } from '../notifications/deliveries';
import { followThreads } from '../threads/advance';
import { summarizeIncidents } from './summary';
import { alertIncidents } from './tables';

const INCIDENT = '/cf/v1/dealer-management/alert_incidents/{id}';

async function acknowledgeIncident(context: DealerContext, id: string): Promise<number> {
  const { db, now, actor, language } = context;
  await holdEngine(db, actor.dealerId);
  const { sites } = found(await summarizeIncidents(context, [id]));
  // A technician answers only for their own customers, and so not for whatever joins later.
  if (!actor.customerIds)
    await db
      .update(alertIncidents)
      .set({ acknowledgedBy: actor.name })
      .where(and(eq(alertIncidents.id, id), isNull(alertIncidents.acknowledgedBy)));

  const changed = await db
    .update(alerts)
    .set({ acknowledgedAt: now })
    .where(
      and(eq(alerts.incidentId, id), isOpen, isNull(alerts.acknowledgedAt), isVisible(context)),
    )
    .returning();
  if (changed.length === 0) return 0;
  await addToTimeline(context, changed, 'acknowledged', () => ({ author: actor.name }));
  await followThreads(context, actor.dealerId, changed);
  const name = translate('monitoring:incident.name', language, { count: sites });
  await recordActivity(context, 'alert-incident.acknowledged', { id, name });
  return changed.length;
}

export const incidentsFeature: Feature = {
  routes(router) {
    router.handle(`GET ${INCIDENT}`, async (context) => ({
      ...found(await summarizeIncidents(context, [context.params.id])),
      deliveries: await deliveriesOf(context, [context.params.id]),
    }));
    router.handle(`POST ${INCIDENT}/acknowledge`, async (context) => ({
      changed: await acknowledgeIncident(context, context.params.id),
    }));
  },
};
