import { and, eq, inArray } from 'drizzle-orm';
import { found } from '../../../platform';
import type { Context } from '../../../platform';
import { contacts, customers, isMonitored, siteManagers, sites } from '../../customers';
import { loadDevices } from '../../fleet';
import { alerts } from '../../monitoring';
import { workEvents, workOrderAlerts, workOrderDevices } from '../tables';
import { loadWorkOrders } from './rows';

/** With their live state, as far as the customer lets the dealer see it. Removed ones are left out. */
export async function devicesOf(context: Context, ids: string[]) {
  const links = await context.db
    .select()
    .from(workOrderDevices)
    .where(inArray(workOrderDevices.workOrderId, ids));
  const devices = await loadDevices(
    links.map(({ deviceId }) => deviceId),
    context,
  );
  return (workOrderId: string) =>
    devices
      .map(({ shown }) => shown)
      .filter(({ id }) =>
        links.some((link) => link.workOrderId === workOrderId && link.deviceId === id),
      )
      .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

export async function loadDetails(context: Context, ids: string[]) {
  const { db } = context;
  const orders = await loadWorkOrders(db, ids);
  const siteIds = orders.map(({ site }) => site.id);
  const devices = await devicesOf(context, ids);
  const places = await db
    .select({
      siteId: sites.id,
      notes: sites.notes,
      primary: { name: customers.contactName, phone: customers.phone, email: customers.email },
    })
    .from(sites)
    .innerJoin(customers, eq(customers.id, sites.customerId))
    .where(inArray(sites.id, siteIds));
  const managers = await db
    .select({
      siteId: siteManagers.siteId,
      name: contacts.name,
      phone: contacts.phone,
      email: contacts.email,
    })
    .from(siteManagers)
    .innerJoin(contacts, eq(contacts.id, siteManagers.contactId))
    .where(inArray(siteManagers.siteId, siteIds))
    .orderBy(contacts.name);
  const linked = await db
    .select({ workOrderId: workOrderAlerts.workOrderId, alert: alerts })
    .from(workOrderAlerts)
    .innerJoin(alerts, eq(alerts.id, workOrderAlerts.alertId))
    .where(and(inArray(workOrderAlerts.workOrderId, ids), isMonitored(context, alerts.customerId)));
  const events = await db
    .select()
    .from(workEvents)
    .where(inArray(workEvents.workOrderId, ids))
    .orderBy(workEvents.at, workEvents.position);

  return orders.map((order) => {
    const isThere = ({ siteId }: { siteId: string }): boolean => siteId === order.site.id;
    const isOwn = ({ workOrderId }: { workOrderId: string }): boolean => workOrderId === order.id;
    const { notes, primary } = found(places.filter(isThere));
    return {
      ...order,
      access_notes: notes,
      contacts: [
        ...managers.filter((each) => isThere(each) && each.email !== primary.email),
        primary,
      ],
      devices: devices(order.id),
      alerts: linked.filter(isOwn).map(({ alert: { id, type, deviceId, resolvedAt } }) => ({
        ...{ id, type },
        device_id: deviceId,
        is_resolved: resolvedAt !== null,
      })),
      timeline: events
        .filter(isOwn)
        .map((event) => ({ ...event, starts_at: event.startsAt, is_late: event.isLate })),
    };
  });
}

export const readDetail = async (context: Context, id: string) =>
  found(await loadDetails(context, [id]));
export type Detail = Awaited<ReturnType<typeof readDetail>>;
