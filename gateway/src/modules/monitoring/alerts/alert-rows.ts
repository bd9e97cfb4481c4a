import { eq, isNotNull, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import type { Context } from '../../../platform';
import { customers, sites } from '../../customers';
import { devices, unitAt } from '../../fleet';
import { users } from '../../identity';
import { summarizeIncidents } from '../incidents/summary';
import { alertState } from './state';
import { alerts } from './tables';

export const userName = sql<string>`trim(${users.firstName} || ' ' || ${users.lastName})`;

/** Alerts as the portal's replies, and mail, describe them. */
export const alertRows = ({ db, now }: Pick<Context, 'db' | 'now'>, condition: SQL | undefined) =>
  db
    .select({
      id: alerts.id,
      dealerId: alerts.dealerId,
      customerId: alerts.customerId,
      type: alerts.type,
      state: alertState(now),
      severity: alerts.severity,
      incidentId: alerts.incidentId,
      threadId: alerts.threadId,
      opened_at: alerts.openedAt,
      recovered_at: alerts.recoveredAt,
      resolved_at: alerts.resolvedAt,
      acknowledged_at: alerts.acknowledgedAt,
      snoozed_until: alerts.snoozedUntil,
      flap_count: alerts.flapCount,
      affected_devices: alerts.affectedDevices,
      assignee: sql<{ id: string; name: string } | null>`case when ${isNotNull(users.id)}
        then json_build_object('id', ${users.id}, 'name', ${userName}) end`,
      customer: {
        id: customers.id,
        name: customers.name,
        contact_name: customers.contactName,
        email: customers.email,
        phone: customers.phone,
      },
      site: { id: sites.id, name: sites.name, timezone: sites.timezone, address: sites.address },
      device: {
        id: devices.id,
        name: devices.name,
        kind: devices.kind,
        model: unitAt<string | null>(alerts.openedAt, 'model'),
        serial: unitAt<string>(alerts.openedAt, 'serial'),
        removed: sql<boolean>`${isNotNull(devices.removedAt)}`,
      },
    })
    .from(alerts)
    .innerJoin(customers, eq(customers.id, alerts.customerId))
    .innerJoin(sites, eq(sites.id, alerts.siteId))
    .innerJoin(devices, eq(devices.id, alerts.deviceId))
    .leftJoin(users, eq(users.id, alerts.assigneeId))
    .where(condition);

export type DescribedAlert = Awaited<ReturnType<typeof alertRows>>[number];

/** The same, each with a summary of the incident that it belongs to. */
export async function alertsWithIncidents(
  context: Pick<Context, 'db' | 'now'>,
  condition: SQL | undefined,
) {
  const rows = await alertRows(context, condition);
  const incidentIds = new Set(rows.flatMap(({ incidentId }) => incidentId ?? []));
  const incidents = await summarizeIncidents(context, [...incidentIds]);
  return rows.map((row) => ({
    ...row,
    incident: incidents.find(({ id }) => id === row.incidentId) ?? null,
  }));
}
