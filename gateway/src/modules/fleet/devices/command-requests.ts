import { STORAGE_FILESYSTEM } from '@portal/shared-contracts/customers';
import { hasVideo } from '@portal/shared-contracts/devices';
import { and, eq, inArray } from 'drizzle-orm';
import { found, notFound } from '../../../platform';
import type { DealerContext, RequestContext } from '../../../platform';
import { requireAccess } from '../../customers';
import { COMMAND_ACCESS } from './command-access';
import { cancelCommands, queueCommand } from './commands';
import { isInService } from './device-rows';
import { releaseKind, upgradeState } from './firmware';
import { lockDevice, requireCapability, requireReachable } from './guards';
import { eventOf } from './history';
import { recordChange } from './record-change';
import { noStorage, noUpgrade, noVideo, pictureCheckOff, tooOld } from './refusals';
import { deviceEvents, devices, deviceSnapshots, firmwareReleases } from './tables';

type Devices = '/cf/v1/dealer-management/devices';

export async function formatStorage(context: RequestContext<`POST ${Devices}/{id}/format`>) {
  const device = await lockDevice(context, context.params.id, COMMAND_ACCESS.format);
  if (!device.storageCondition || device.storageCondition === 'noSDCard') throw noStorage();
  requireCapability(device, 'format');
  await requireReachable(context.db, device);
  if (await queueCommand(context, device, 'format', { filesystem: STORAGE_FILESYSTEM }))
    await recordChange(context, 'device.format-started', device);
  return {};
}

/** The commands that take no input, and what the activity log says of each. */
const PLAIN_COMMANDS = {
  snapshot: 'device.snapshot-requested',
  restart: 'device.restart-requested',
  discover: 'agent.search-requested',
  accept_view: 'device.view-accepted',
} as const;

export async function sendCommand(
  context: DealerContext,
  id: string,
  type: keyof typeof PLAIN_COMMANDS,
) {
  const device = await lockDevice(context, id, COMMAND_ACCESS[type]);
  if (type === 'snapshot' && !hasVideo(device.kind)) throw noVideo();
  if (type === 'accept_view' && !device.pictureCheck) throw pictureCheckOff();
  requireCapability(device, type);
  await requireReachable(context.db, device);
  if (await queueCommand(context, device, type))
    await recordChange(context, PLAIN_COMMANDS[type], device);
  return {};
}

export async function setPictureCheck(
  context: RequestContext<`PUT ${Devices}/{id}/picture_check`>,
) {
  const { db, params, body } = context;
  const device = await lockDevice(context, params.id, 'health');
  if (body.enabled === device.pictureCheck) return {};
  if (!body.enabled) requireCapability(device, 'accept_view');

  await db
    .update(devices)
    .set({ pictureCheck: body.enabled, picture: null, pictureFailedAt: null })
    .where(eq(devices.id, device.id));
  await cancelCommands(context, [device.id], 'accept_view');
  await recordChange(context, `device.picture-check-${body.enabled ? 'on' : 'off'}`, device);
  return {};
}

export async function readSnapshot(context: RequestContext<`GET ${Devices}/{id}/snapshot`>) {
  const { db, params, reply } = context;
  const device = found(await db.select().from(devices).where(eq(devices.id, params.id)));
  await requireAccess(context, device.customerId, 'full');
  const { mediaType, image } = found(
    await db.select().from(deviceSnapshots).where(eq(deviceSnapshots.deviceId, device.id)),
  );
  void reply.type(mediaType);
  return Buffer.from(image, 'base64');
}

/** A server that is already upgrading is left to it, so that asking twice does no harm. */
export async function startUpgrades(
  context: RequestContext<'POST /cf/v1/dealer-management/upgrades'>,
) {
  const { db, now, body } = context;
  const ids = [...new Set(body.device_ids)];
  // One order for everybody, or two bulk upgrades could each hold what the other waits for.
  const chosen = await db
    .select({ id: devices.id })
    .from(devices)
    .where(and(inArray(devices.id, ids), isInService))
    .orderBy(devices.customerId, devices.id);
  if (chosen.length < ids.length) throw notFound();

  let started = 0;
  for (const { id } of chosen) {
    const device = await lockDevice(context, id, COMMAND_ACCESS.upgrade);
    const [upgrade] = await db
      .select({ state: upgradeState, release: firmwareReleases })
      .from(devices)
      .innerJoin(firmwareReleases, eq(firmwareReleases.kind, releaseKind))
      .where(eq(devices.id, id));
    if (upgrade?.state === 'upgrading') continue;
    if (upgrade?.state === 'too_old') throw tooOld();
    if (upgrade?.state !== 'available') throw noUpgrade({ name: device.name });
    await requireReachable(db, device);

    const { version, url, sha256 } = upgrade.release;
    await queueCommand(context, device, 'upgrade', { version, url, sha256 });
    await db.insert(deviceEvents).values(eventOf(device, 'upgrade_started', now, version));
    await recordChange(context, 'device.upgrade-started', device);
    started += 1;
  }
  return { started };
}
