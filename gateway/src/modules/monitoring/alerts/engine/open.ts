import { randomUUID } from 'node:crypto';
import { SECOND_MS } from '@portal/shared-contracts/rules';
import { insertInBulk } from '../../../../platform';
import { listeningSince } from '../../../fleet';
import { findMaintenance } from '../../maintenance/under-way';
import { gradeAlerts } from '../severity';
import { alerts } from '../tables';
import { addToTimeline } from '../timeline';
import { NOT_RECORDING_MS } from './judge';
import type { Fault } from './observed';
import { addOutages } from './outages';
import type { EngineContext, NextReview } from './reviews';

/** How soon a fault that maintenance excuses is looked at again. */
const EXCUSED_MS = 30 * SECOND_MS;

export const alertFor = ({ device, type, since }: Fault) => ({
  dealerId: device.dealerId,
  customerId: device.customerId,
  siteId: device.siteId,
  deviceId: device.id,
  type,
  openedAt: since,
  downSince: since,
});

/** Opens an alert for each of these faults that has lasted, and isn't excused by maintenance. */
export async function openAlerts(context: EngineContext, faults: readonly Fault[]) {
  const { db, now, config } = context;
  const waiting: NextReview[] = [];
  if (faults.length === 0) return { opened: [], waiting };

  const patienceMs = config.ALERT_OPEN_SECONDS * SECOND_MS;
  // A device may have recovered while nobody was listening.
  const earliest = (await listeningSince(context)).getTime() + patienceMs;
  const isUnderMaintenance = await findMaintenance(context);
  const due: Fault[] = [];
  for (const fault of faults) {
    const { device, type, since } = fault;
    const lastedAt = since.getTime() + (type === 'not_recording' ? NOT_RECORDING_MS : patienceMs);
    const dueAt = new Date(Math.max(lastedAt, earliest));
    if (dueAt > now) waiting.push({ device, at: dueAt });
    else if (isUnderMaintenance(device))
      waiting.push({ device, at: new Date(now.getTime() + EXCUSED_MS) });
    else due.push(fault);
  }

  const opened = due.map((fault) => ({ ...alertFor(fault), id: randomUUID(), announcedAt: now }));
  await insertInBulk(db, alerts, opened);
  await addOutages(db, opened);
  await gradeAlerts(db, opened);
  await addToTimeline(context, opened, 'opened');
  return { opened, waiting };
}
