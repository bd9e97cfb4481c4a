import type { Heartbeat } from '@portal/shared-contracts/devices';
import { SECOND_MS } from '@portal/shared-contracts/rules';
import { eq, inArray } from 'drizzle-orm';
import { insertInBulk } from '../../../platform';
import type { Context, Db } from '../../../platform';
import { announceDevices, eventOf } from '../devices/history';
import type { NewEvent } from '../devices/history';
import { markOffline } from '../devices/offline';
import { comparable } from '../devices/rules';
import { deviceEvents, devices } from '../devices/tables';
import type { DeviceRow } from '../devices/tables';
import { publishDevices } from '../devices/webhooks';
import { hasChanges, observe } from './observe';
import type { Observation } from './observe';
import { isConnectedTo } from './reporter';

/** What a report is compared with. */
export const COMPARED_COLUMNS = {
  id: devices.id,
  kind: devices.kind,
  serial: devices.serial,
  online: devices.online,
  firmware: devices.firmware,
  videoLostAt: devices.videoLostAt,
  storageCondition: devices.storageCondition,
  storageCapacityGb: devices.storageCapacityGb,
  storageFailedAt: devices.storageFailedAt,
  passwordRefusedAt: devices.passwordRefusedAt,
  pictureCheck: devices.pictureCheck,
  picture: devices.picture,
  health: devices.health,
  capabilities: devices.capabilities,
};

export type Connected = Pick<DeviceRow, keyof typeof COMPARED_COLUMNS>;

export const lastWriteOf = (
  { seconds_since_last_write: age }: Heartbeat,
  now: Date,
): Date | undefined => (age === undefined ? undefined : new Date(now.getTime() - age * SECOND_MS));

/** The serials that the heartbeat had no right to report. */
export function rejectedSerials(heartbeat: Heartbeat, connected: string[]): string[] {
  const known = new Set(connected.map(comparable));
  return heartbeat.devices
    .map(({ serial }) => serial)
    .filter((serial) => !known.has(comparable(serial)));
}

export function compareConnected(
  connected: Connected[],
  reporter: Pick<DeviceRow, 'isAgent'>,
  heartbeat: Heartbeat,
  now: Date,
): { changed: (Observation & { id: string })[]; wentDown: string[]; rejected: string[] } {
  const reports = new Map(heartbeat.devices.map((report) => [comparable(report.serial), report]));

  const changed: (Observation & { id: string })[] = [];
  const wentDown: string[] = [];
  for (const device of connected) {
    const report = reports.get(comparable(device.serial));
    // An agent leaves out what it may not look at, or hasn't been told of yet.
    const isUnchecked = report ? report.online === null : reporter.isAgent;
    if (report?.online) {
      const observation = observe(device, report, now);
      if (hasChanges(observation)) changed.push({ id: device.id, ...observation });
    } else if (device.online && !isUnchecked) wentDown.push(device.id);
  }
  const serials = connected.map(({ serial }) => serial);
  return { changed, wentDown, rejected: rejectedSerials(heartbeat, serials) };
}

/** Sixty cameras that come back in the same way take one statement. */
async function writeAlike(db: Db, observations: (Observation & { id: string })[]): Promise<void> {
  const groups = new Map<string, { changes: Observation['changes']; ids: string[] }>();
  for (const { id, changes } of observations) {
    const key = JSON.stringify(changes);
    groups.set(key, { changes, ids: [...(groups.get(key)?.ids ?? []), id] });
  }
  for (const { changes, ids } of groups.values())
    await db.update(devices).set(changes).where(inArray(devices.id, ids));
}

/** Takes a heartbeat of a locked device, and gives the device as it is afterwards. */
export async function applyHeartbeat(
  context: Context,
  reporter: DeviceRow,
  heartbeat: Heartbeat,
): Promise<{ reporter: DeviceRow; rejected: string[] }> {
  const { db, now } = context;
  const connected = await db.select(COMPARED_COLUMNS).from(devices).where(isConnectedTo(reporter));
  const { changed, wentDown, rejected } = compareConnected(connected, reporter, heartbeat, now);
  if (wentDown.length > 0) await markOffline(context, inArray(devices.id, wentDown), now);

  const own = { id: reporter.id, ...observe(reporter, heartbeat, now) };
  const heard = {
    ...own.changes,
    heartbeatSequence: heartbeat.sequence,
    lastSeenAt: now,
    lastWriteAt: lastWriteOf(heartbeat, now) ?? reporter.lastWriteAt,
  };
  await db.update(devices).set(heard).where(eq(devices.id, reporter.id));
  await writeAlike(db, changed);
  await insertInBulk(
    db,
    deviceEvents,
    [own, ...changed].flatMap(({ id, events }): NewEvent[] =>
      events.map(({ type, detail }) => eventOf({ ...reporter, id }, type, now, detail)),
    ),
  );
  const cameBack = [own, ...changed].filter(({ changes }) => changes.online);
  await publishDevices(
    context,
    'device.online',
    cameBack.map(({ id }) => ({ id, dealerId: reporter.dealerId })),
  );
  if (changed.length + wentDown.length > 0 || hasChanges(own))
    await announceDevices(db, [reporter]);

  return { reporter: { ...reporter, ...heard }, rejected };
}
