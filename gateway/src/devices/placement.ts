import { eq, inArray } from 'drizzle-orm';
import { releaseAgent, releaseSources } from '../agents/release-sources';
import type { AuthoredWork } from '../customers/records';
import { isConnectedTo, isReportedBy } from '../device-api/reporter';
import { realignTerms } from '../licenses/realign';
import { only } from '../platform/database/queries';
import { cancelCommands } from './commands';
import { loadDevices } from './device-rows';
import { eventOf } from './events';
import { requirePlace } from './guards';
import { recordChange } from './record-change';
import { deviceEvents, devices, deviceSnapshots } from './tables';
import type { DeviceRow } from './tables';
import { credentialsFor } from './tokens';

/** What only its last reporter knew of a device, and the next one will never correct. */
export const WITHOUT_SOURCE = {
  sourceId: null,
  channel: null,
  capabilities: null,
  health: {},
  passwordRefusedAt: null,
  picture: null,
  pictureFailedAt: null,
};

export async function saveEdit(
  { db, actor }: AuthoredWork,
  device: DeviceRow,
  changes: Partial<DeviceRow>,
): Promise<DeviceRow> {
  const edit = { ...changes, version: device.version + 1, editedBy: actor.name };
  return only(await db.update(devices).set(edit).where(eq(devices.id, device.id)).returning());
}

/** Moves a locked device, and those connected to it. One that now reports for itself gets a token. */
export async function relocate(
  work: AuthoredWork,
  device: DeviceRow,
  { siteId, parentId }: Pick<DeviceRow, 'siteId' | 'parentId'>,
): Promise<{ device: DeviceRow; token: string | null }> {
  const { db, now, config } = work;
  const moved = { ...device, siteId, parentId };
  const place = await requirePlace(db, moved);
  const changesParent = parentId !== device.parentId;
  if (!changesParent && siteId === device.siteId) return { device, token: null };

  // Its new parent's heartbeats, or its own, decide from here on whether it stays online.
  const { shown } = only(await loadDevices([device.id], work));
  const credentials = changesParent ? credentialsFor(config, moved) : undefined;
  const goesOffline = changesParent && device.online;
  const saved = await saveEdit(work, device, {
    siteId,
    parentId,
    ...credentials?.columns,
    ...(changesParent && WITHOUT_SOURCE),
    ...(goesOffline && { online: false, onlineChangedAt: now, lastSeenAt: shown.last_seen_at }),
  });
  const connected = await db
    .update(devices)
    .set({ siteId })
    .where(isConnectedTo(device))
    .returning();
  await db
    .insert(deviceEvents)
    .values([
      ...[device, ...connected].map((each) => eventOf(each, 'moved', now, place)),
      ...(goesOffline ? [eventOf(device, 'offline', now)] : []),
    ]);
  await releaseSources(db, [device]);
  await realignTerms(work, siteId);
  await recordChange(work, 'device.moved', device);
  return { device: saved, token: credentials?.token ?? null };
}

/** Takes a locked device out of service, with those connected to it. */
export async function retire(work: AuthoredWork, device: DeviceRow): Promise<void> {
  const { db, now } = work;
  const removed = await db
    .update(devices)
    .set({ removedAt: now, online: false, tokenHash: null, sourceId: null })
    .where(isReportedBy(device))
    .returning({ id: devices.id });
  const ids = removed.map(({ id }) => id);
  await cancelCommands(work, ids);
  await db.delete(deviceSnapshots).where(inArray(deviceSnapshots.deviceId, ids));
  await (device.isAgent ? releaseAgent(db, device.id) : releaseSources(db, [device]));
  await recordChange(work, 'device.removed', device);
}
