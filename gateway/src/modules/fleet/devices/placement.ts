import { eq, inArray } from 'drizzle-orm';
import { only } from '../../../platform';
import type { AuthoredContext } from '../../../platform';
import { releaseAgent, releaseSources } from '../agents/release-sources';
import { isConnectedTo, isReportedBy } from '../device-api/reporter';
import { deviceReconnected, devicesMoved } from '../events';
import { cancelCommands } from './commands';
import { requirePlace } from './guards';
import { eventOf } from './history';
import { markOffline } from './offline';
import { endPlacements } from './placement-history';
import { recordChange } from './record-change';
import { deviceEvents, devices, deviceSnapshots } from './tables';
import type { DeviceRow } from './tables';
import { credentialsFor } from './tokens';
import { publishDevices } from './webhooks';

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
  { db, actor }: AuthoredContext,
  device: DeviceRow,
  changes: Partial<DeviceRow>,
): Promise<DeviceRow> {
  const edit = { ...changes, version: device.version + 1, editedBy: actor.name };
  return only(await db.update(devices).set(edit).where(eq(devices.id, device.id)).returning());
}

/** Moves a locked device, and those connected to it. One that now reports for itself gets a token. */
export async function relocate(
  context: AuthoredContext,
  device: DeviceRow,
  { siteId, parentId }: Pick<DeviceRow, 'siteId' | 'parentId'>,
): Promise<{ device: DeviceRow; token: string | null }> {
  const { db, now, config } = context;
  const moved = { ...device, siteId, parentId };
  const place = await requirePlace(db, moved);
  const changesParent = parentId !== device.parentId;
  if (!changesParent && siteId === device.siteId) return { device, token: null };

  const connected = await db
    .update(devices)
    .set({ siteId })
    .where(isConnectedTo(device))
    .returning();
  await endPlacements(
    context,
    [device, ...connected].map((each) => ({ ...each, siteId: device.siteId })),
  );
  await db
    .insert(deviceEvents)
    .values([device, ...connected].map((each) => eventOf(each, 'moved', now, place)));
  // Its new parent's heartbeats, or its own, decide from here on whether it is online.
  if (changesParent) await markOffline(context, eq(devices.id, device.id), now);
  const credentials = changesParent ? credentialsFor(config, moved) : undefined;
  const saved = await saveEdit(context, device, {
    siteId,
    parentId,
    ...credentials?.columns,
    ...(changesParent && WITHOUT_SOURCE),
  });
  await releaseSources(db, [device]);
  await devicesMoved.emit(context, { siteId });
  if (changesParent)
    await deviceReconnected.emit(context, {
      dealerId: device.dealerId,
      deviceId: device.id,
      parentId,
    });
  await recordChange(context, 'device.moved', device);
  await publishDevices(context, 'device.updated', [device, ...connected]);
  return { device: saved, token: credentials?.token ?? null };
}

/** Takes a locked device out of service, with those connected to it. */
export async function retire(context: AuthoredContext, device: DeviceRow): Promise<void> {
  const { db, now } = context;
  const removed = await db
    .update(devices)
    .set({ removedAt: now, online: false, tokenHash: null, sourceId: null })
    .where(isReportedBy(device))
    .returning({ id: devices.id, dealerId: devices.dealerId });
  const ids = removed.map(({ id }) => id);
  await cancelCommands(context, ids);
  await db.delete(deviceSnapshots).where(inArray(deviceSnapshots.deviceId, ids));
  await (device.isAgent ? releaseAgent(db, device.id) : releaseSources(db, [device]));
  await recordChange(context, 'device.removed', device);
  await publishDevices(context, 'device.removed', removed);
}
