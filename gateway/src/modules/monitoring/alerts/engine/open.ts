import { randomUUID } from 'node:crypto';
import { SECOND_MS } from '@portal/shared-contracts/rules';
import { insertAll } from '../../../../platform';
import type { Context } from '../../../../platform';
import { fleetWatch } from '../../../fleet';
import { findMaintenance } from '../../maintenance/under-way';
import { notify } from '../../notifications/notify';
import { alerts } from '../tables';
import type { AlertRow } from '../tables';
import { addToTimeline } from '../timeline';
import { NOT_RECORDING_MS } from './judge';
import { findFaults } from './observed';
import type { Fault } from './observed';
import { beginOutages } from './outages';

/** How long some gateway has been up without a break. Right after a restart the record is stale. */
async function listenedMs({ db, now, config }: Context): Promise<number> {
  const [watch] = await db.select().from(fleetWatch);
  const ago = (moment: Date): number => now.getTime() - moment.getTime();
  return watch && ago(watch.checkedAt) <= config.DEVICE_HEARTBEAT_SECONDS * SECOND_MS
    ? ago(watch.listeningSince)
    : 0;
}

export const alertFor = ({ device, type, since }: Fault) => ({
  dealerId: device.dealerId,
  customerId: device.customerId,
  siteId: device.siteId,
  deviceId: device.id,
  type,
  openedAt: since,
  downSince: since,
});

/** Opens an alert for each fault that has lasted, has none yet, and isn't excused by maintenance. */
export async function openAlerts(
  context: Context,
  alreadyOpen: readonly AlertRow[],
): Promise<void> {
  const { db, now, config } = context;
  const patienceMs = config.ALERT_OPEN_SECONDS * SECOND_MS;
  // A device may have recovered while nobody was listening.
  if ((await listenedMs(context)) < patienceMs) return;

  const known = new Set(alreadyOpen.map(({ deviceId, type }) => `${deviceId} ${type}`));
  const due = (await findFaults(context)).filter(
    ({ device, type, since }) =>
      !known.has(`${device.id} ${type}`) &&
      now.getTime() - since.getTime() >= (type === 'not_recording' ? NOT_RECORDING_MS : patienceMs),
  );
  if (due.length === 0) return;

  const isUnderMaintenance = await findMaintenance(context);
  const opened = due
    .filter(({ device }) => !isUnderMaintenance(device))
    .map((fault) => ({ ...alertFor(fault), id: randomUUID(), announcedAt: now }));
  await insertAll(db, alerts, opened);
  await beginOutages(db, opened);
  await addToTimeline(context, opened, 'opened');
  await notify(context, 'opening', opened);
}
