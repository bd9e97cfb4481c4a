import type { Heartbeat } from '@portal/shared-contracts/devices';
import { SECOND_MS } from '@portal/shared-contracts/rules';
import { eq, inArray } from 'drizzle-orm';
import { insertAll } from '../../../platform';
import type { Context, Db } from '../../../platform';
import { announceDevices, eventOf } from '../devices/history';
import type { NewEvent } from '../devices/history';
import { markOffline } from '../devices/offline';
import { deviceEvents, devices } from '../devices/tables';
import type { DeviceRow } from '../devices/tables';
import { publishDevices } from '../devices/webhooks';
import { observe } from './observe';
import type { Observation } from './observe';
import { isConnectedTo } from './reporter';

const connectedTo = (db: Db, reporter: DeviceRow) =>
  db
    .select({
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
    })
    .from(devices)
    .where(isConnectedTo(reporter));

const hasChanges = ({ changes }: Observation): boolean => Object.keys(changes).length > 0;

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

/** Takes a heartbeat of a locked device, and gives the serials that it had no right to report. */
export async function applyHeartbeat(
  context: Context,
  reporter: DeviceRow,
  heartbeat: Heartbeat,
): Promise<string[]> {
  const { db, now } = context;
  const connected = await connectedTo(db, reporter);
  const reports = new Map(heartbeat.devices.map((report) => [report.serial.toUpperCase(), report]));

  const changed: (Observation & { id: string })[] = [];
  const wentDown: string[] = [];
  for (const device of connected) {
    const report = reports.get(device.serial.toUpperCase());
    // An agent leaves out what it may not look at, or hasn't been told of yet.
    const isUnchecked = report ? report.online === null : reporter.isAgent;
    if (report?.online) {
      const observation = observe(device, report, now);
      if (hasChanges(observation)) changed.push({ id: device.id, ...observation });
    } else if (device.online && !isUnchecked) wentDown.push(device.id);
  }
  if (wentDown.length > 0) await markOffline(context, inArray(devices.id, wentDown), now);

  const own = { id: reporter.id, ...observe(reporter, heartbeat, now) };
  const writeAge = heartbeat.seconds_since_last_write;

  await db
    .update(devices)
    .set({
      ...own.changes,
      heartbeatSequence: heartbeat.sequence,
      lastSeenAt: now,
      ...(writeAge !== undefined && {
        lastWriteAt: new Date(now.getTime() - writeAge * SECOND_MS),
      }),
    })
    .where(eq(devices.id, reporter.id));
  await writeAlike(db, changed);
  await insertAll(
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

  const known = new Set(connected.map(({ serial }) => serial.toUpperCase()));
  return heartbeat.devices
    .map(({ serial }) => serial)
    .filter((serial) => !known.has(serial.toUpperCase()));
}
