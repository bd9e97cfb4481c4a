import { alertLinks } from '@portal/shared-contracts/routes';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { and, eq, inArray, lt, notExists, sql } from 'drizzle-orm';
import { customers } from '../../modules/customers/tables';
import { devices } from '../../modules/fleet/devices/tables';
import { deliveries, deliveryReferences } from '../../modules/integrations/messages/tables';
import { beginOutages, endOutages } from '../../modules/monitoring/alerts/engine/outages';
import { gradeAlerts } from '../../modules/monitoring/alerts/severity';
import { alertEvents, alerts } from '../../modules/monitoring/alerts/tables';
import { eventOf } from '../../modules/monitoring/alerts/timeline';
import { alertIncidents } from '../../modules/monitoring/incidents/tables';
import { demoUserId, MAIN_DEALER } from '../accounts';
import { demoId } from '../random';
import type { DemoContext, DemoStep } from '../step';
import { MAIN_CUSTOMERS } from './names';

const SITES_IN_INCIDENT = 7;
const ACKNOWLEDGED_BY = 'Avery Morgan';

/** The admin was mailed, and a text message to them failed. */
async function addDeliveries({ db }: DemoContext, incidentId: string, at: Date): Promise<void> {
  const userId = demoUserId('admin');
  const message = {
    language: 'en-US' as const,
    title: 'An outage at several sites (demo)',
    lines: [],
    link: { label: 'Open the incident', path: alertLinks.alertIncident(incidentId) },
    severity: 'critical' as const,
    action: 'trigger' as const,
  };
  const dealerId = MAIN_DEALER.id;
  const shared = {
    dealerId,
    userId,
    targetId: userId,
    recipientName: ACKNOWLEDGED_BY,
    message,
    createdAt: at,
  };
  const added = await db
    .insert(deliveries)
    .values([
      { ...shared, kind: 'mail', state: 'delivered', attempts: 1, attemptedAt: at },
      { ...shared, kind: 'sms', state: 'failed', failure: { reason: 'not_set_up', detail: '' } },
    ])
    .returning();
  await db
    .insert(deliveryReferences)
    .values(added.map(({ id }) => ({ reference: incidentId, deliveryId: id, dealerId })));
}

/** Last night an internet provider failed for an hour, and took several sites with it. */
async function addIncident(context: DemoContext): Promise<void> {
  const { db, daysAgo } = context;
  const began = daysAgo(0.6);
  const at = (minutes: number): Date => new Date(began.getTime() + minutes * MINUTE_MS);
  const hadAlert = db.select().from(alerts).where(eq(alerts.deviceId, devices.id));
  const bridges = await db
    .selectDistinctOn([devices.siteId], {
      deviceId: devices.id,
      dealerId: devices.dealerId,
      customerId: devices.customerId,
      siteId: devices.siteId,
    })
    .from(devices)
    .innerJoin(customers, eq(customers.id, devices.customerId))
    .where(
      and(
        eq(devices.dealerId, MAIN_DEALER.id),
        eq(devices.kind, 'bridge'),
        eq(devices.online, true),
        lt(devices.createdAt, began),
        eq(customers.access, 'health'),
        notExists(hadAlert),
      ),
    )
    .orderBy(devices.siteId, devices.id)
    .limit(SITES_IN_INCIDENT);
  if (bridges.length === 0) return;

  const incidentId = demoId('incident');
  await db.insert(alertIncidents).values({
    id: incidentId,
    dealerId: MAIN_DEALER.id,
    openedAt: at(5),
    grewAt: at(5),
    acknowledgedBy: ACKNOWLEDGED_BY,
  });
  const rows = bridges.map((bridge, index) => ({
    ...bridge,
    id: demoId(`incident alert ${bridge.deviceId}`),
    incidentId,
    type: 'box_offline' as const,
    openedAt: began,
    downSince: began,
    announcedAt: at(5),
    acknowledgedAt: at(9),
    recoveredAt: at(55 + index),
    resolvedAt: at(65 + index),
  }));
  await db.insert(alerts).values(rows);
  await db
    .insert(alertEvents)
    .values(
      rows.flatMap((row) => [
        eventOf(row, 'opened', row.announcedAt),
        eventOf(row, 'acknowledged', row.acknowledgedAt, { author: ACKNOWLEDGED_BY }),
        eventOf(row, 'recovered', row.recoveredAt),
        eventOf(row, 'resolved', row.resolvedAt),
      ]),
    );
  await beginOutages(db, rows);
  await endOutages(db, rows);
  await addDeliveries(context, incidentId, at(5));
}

export const demoSeverity: DemoStep = {
  name: 'severity',
  async run(context) {
    const { db } = context;
    const everyNth = (step: number, first: number) =>
      inArray(
        customers.id,
        MAIN_CUSTOMERS.filter((_, index) => index % step === first).map(demoId),
      );
    await db.update(customers).set({ priority: 'high' }).where(everyNth(8, 2));
    await db.update(customers).set({ priority: 'low' }).where(everyNth(8, 5));
    await addIncident(context);
    await db.execute(sql`analyze alerts`);
    await gradeAlerts(db, await db.select({ id: alerts.id }).from(alerts));
  },
};
