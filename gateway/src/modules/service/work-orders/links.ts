import { workOrderNumber } from '@portal/shared-contracts/work-orders';
import { and, eq, inArray, notInArray } from 'drizzle-orm';
import { insertAll } from '../../../platform';
import type { Db, DealerContext } from '../../../platform';
import { isMonitored } from '../../customers';
import { devices, isInService } from '../../fleet';
import { acknowledge, alerts } from '../../monitoring';
import { workOrderAlerts, workOrderDevices, workOrders } from '../tables';
import type { WorkOrderRow } from '../tables';
import { alreadyInHand, unknownAlert, unknownDevice } from './refusals';
import { isUnfinished } from './rows';

const ownerOf = ({ id: workOrderId, dealerId, customerId }: WorkOrderRow) => ({
  workOrderId,
  dealerId,
  customerId,
});

async function addDevices(db: Db, order: WorkOrderRow, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  const links = ids.map((deviceId) => ({ ...ownerOf(order), deviceId }));
  await db.insert(workOrderDevices).values(links).onConflictDoNothing();
}

/** Replaces the devices. One that is on the work order may stay there, wherever it has moved. */
export async function linkDevices(db: Db, order: WorkOrderRow, given: string[]): Promise<void> {
  const isOwn = eq(workOrderDevices.workOrderId, order.id);
  await db.delete(workOrderDevices).where(and(isOwn, notInArray(workOrderDevices.deviceId, given)));
  const kept = await db.select().from(workOrderDevices).where(isOwn);
  const added = [...new Set(given.map((id) => id.toLowerCase()))].filter(
    (id) => !kept.some(({ deviceId }) => deviceId === id),
  );
  const isAtSite = and(inArray(devices.id, added), eq(devices.siteId, order.siteId), isInService);
  if ((await db.$count(devices, isAtSite)) < added.length) throw unknownDevice();
  await addDevices(db, order, added);
}

/** Someone is being sent, so the alerts need wake nobody else. */
export async function linkAlerts(
  context: DealerContext,
  order: WorkOrderRow,
  given: string[],
): Promise<void> {
  const { db } = context;
  const ids = [...new Set(given.map((id) => id.toLowerCase()))];
  if (ids.length === 0) return;
  const chosen = await db
    .select({ deviceId: alerts.deviceId })
    .from(alerts)
    .where(
      and(
        inArray(alerts.id, ids),
        eq(alerts.siteId, order.siteId),
        isMonitored(context, alerts.customerId),
      ),
    );
  if (chosen.length < ids.length) throw unknownAlert();

  const [other] = await db
    .select({ number: workOrders.number })
    .from(workOrderAlerts)
    .innerJoin(workOrders, eq(workOrders.id, workOrderAlerts.workOrderId))
    .where(and(inArray(workOrderAlerts.alertId, ids), isUnfinished));
  if (other) throw alreadyInHand({ number: workOrderNumber(other.number) });

  await insertAll(
    db,
    workOrderAlerts,
    ids.map((alertId) => ({ ...ownerOf(order), alertId })),
  );
  await addDevices(
    db,
    order,
    chosen.map(({ deviceId }) => deviceId),
  );
  await acknowledge(context, ids);
}
