import { and, desc, eq, inArray, isNotNull, ne, sql } from 'drizzle-orm';
import { found, sortName } from '../../../platform';
import type { DealerContext, Reply } from '../../../platform';
import { contacts, siteManagers } from '../../customers';
import { devices, unitAt } from '../../fleet';
import { deliveriesOf } from '../notifications/deliveries';
import { alertsWithIncidents } from './alert-rows';
import { isVisible } from './state';
import { alertEvents, alerts, outages } from './tables';

/** A device that flaps for weeks would otherwise bury what people did under its own entries. */
const FLAP_ENTRIES_SHOWN = 100;

async function timelineOf({ db }: DealerContext, alertId: string) {
  const events = await db
    .select()
    .from(alertEvents)
    .where(eq(alertEvents.alertId, alertId))
    .orderBy(desc(alertEvents.at), desc(alertEvents.position));
  let flaps = 0;
  return events.filter(
    ({ type }) => (type !== 'recovered' && type !== 'relapsed') || ++flaps <= FLAP_ENTRIES_SHOWN,
  );
}

export async function readAlert(
  context: DealerContext,
  id: string,
): Promise<Reply<'GET /cf/v1/dealer-management/alerts/{id}'>> {
  const { db } = context;
  const alert = found(
    await alertsWithIncidents(context, and(eq(alerts.id, id), isVisible(context))),
  );
  const affected = db.select({ id: outages.deviceId }).from(outages).where(eq(outages.alertId, id));
  return {
    ...alert,
    timeline: await timelineOf(context, id),
    deliveries: await deliveriesOf(context, [id, alert.threadId, alert.incidentId]),
    nested: await db
      .select({
        id: devices.id,
        name: devices.name,
        serial: unitAt<string>(alert.opened_at, 'serial'),
        online: devices.online,
        removed: sql<boolean>`${isNotNull(devices.removedAt)}`,
      })
      .from(devices)
      .where(and(inArray(devices.id, affected), ne(devices.id, alert.device.id)))
      .orderBy(sortName(devices)),
    site_managers: await db
      .select({
        id: contacts.id,
        name: contacts.name,
        email: contacts.email,
        phone: contacts.phone,
      })
      .from(siteManagers)
      .innerJoin(contacts, eq(contacts.id, siteManagers.contactId))
      .where(eq(siteManagers.siteId, alert.site.id))
      .orderBy(sortName(contacts)),
  };
}
