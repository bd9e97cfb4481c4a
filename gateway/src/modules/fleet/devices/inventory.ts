import { randomUUID } from 'node:crypto';
import {
  DEFAULT_SETTINGS,
  hasVideo,
  isThirdParty,
  settingsProblems,
} from '@portal/shared-contracts/devices';
import type { DeviceSettings } from '@portal/shared-contracts/devices';
import { and, eq } from 'drizzle-orm';
import { found, invalidInput, mergeEdit, only } from '../../../platform';
import type { DealerContext, RequestContext } from '../../../platform';
import { releaseSources } from '../agents/release-sources';
import { isConnectedTo, isReportedBy } from '../device-api/reporter';
import { cancelCommands, queueCommand } from './commands';
import { isInService } from './device-rows';
import {
  checkedMac,
  checkManufacturer,
  lockCustomerDevices,
  lockDevice,
  requireCapability,
  requireNoUpgrade,
  requirePlace,
  requireUnique,
  requireVersion,
} from './guards';
import { eventOf } from './history';
import { markOffline } from './offline';
import { relocate, retire, saveEdit, WITHOUT_SOURCE } from './placement';
import { endPlacements } from './placement-history';
import { recordChange } from './record-change';
import { hasParent, pairInstead, serialInUse, stillConnected } from './refusals';
import { comparable } from './rules';
import { deviceEvents, devices, deviceSnapshots } from './tables';
import type { DeviceRow } from './tables';
import { credentialsFor } from './tokens';

type Devices = '/cf/v1/dealer-management/devices';

const VIDEO_SETTINGS = ['orientation', 'detection_areas'] as const;

/** A new unit has reported nothing yet. */
const UNREPORTED = {
  ...WITHOUT_SOURCE,
  firmware: null,
  lastSeenAt: null,
  videoLostAt: null,
  storageCondition: null,
  storageCapacityGb: null,
  storageFailedAt: null,
  lastWriteAt: null,
};

async function sendSettings(context: DealerContext, device: DeviceRow): Promise<void> {
  await cancelCommands(context, [device.id], 'configure');
  await queueCommand(context, device, 'configure', { ...DEFAULT_SETTINGS, ...device.settings });
}

export async function addDevice(
  context: RequestContext<'POST /cf/v1/dealer-management/customers/{id}/devices'>,
) {
  const { db, now, actor, params, body, config } = context;
  const { site_id: siteId, parent_id: parentId = null, ...fields } = body;
  await lockCustomerDevices(context, params.id);
  const draft = {
    ...fields,
    id: randomUUID(),
    dealerId: actor.dealerId,
    customerId: params.id,
    siteId,
    parentId,
    mac: checkedMac(body.kind, body.mac),
    thirdParty: isThirdParty(body.manufacturer),
    tokenGeneration: 0,
    createdAt: now,
  };
  await requirePlace(db, draft);
  await requireUnique(db, draft);

  const { token, columns } = credentialsFor(config, draft);
  const device = only(
    await db
      .insert(devices)
      .values({ ...draft, ...columns })
      .returning(),
  );
  await recordChange(context, 'device.added', device);
  return { id: device.id, token };
}

export async function editDevice(context: RequestContext<`PUT ${Devices}/{id}`>) {
  const { version, name, mac, manufacturer, model, ...given } = context.body;
  const device = await lockDevice(context, context.params.id);
  requireVersion(context, device, version);

  const settings: DeviceSettings = { ...DEFAULT_SETTINGS, ...device.settings, ...given };
  const misplaced = VIDEO_SETTINGS.filter((field) => field in given && !hasVideo(device.kind));
  const problems = [
    ...misplaced.map((field) => ({ field, wording: 'fleet:devices.only-for-video' as const })),
    ...settingsProblems(settings),
  ];
  if (problems.length > 0) throw invalidInput(problems);
  const changesSettings = Object.keys(given).length > 0;
  if (changesSettings) requireCapability(device, 'configure');
  if (changesSettings) await requireNoUpgrade(context.db, device);
  if (manufacturer !== undefined) await checkManufacturer(context, device, manufacturer);
  // A site agent, a plain stream and a recorder's channel have no MAC address, and need none.
  const keepsMac = mac === undefined || mac === device.mac;
  const newMac = keepsMac ? device.mac : checkedMac(device.kind, mac);
  // The serial can't change here, and may have a twin from before serials were cleaned.
  await requireUnique(context.db, { ...device, serial: '', mac: newMac });

  const saved = await saveEdit(context, device, {
    name,
    model,
    mac: newMac,
    manufacturer,
    // Leaving the maker out doesn't make a device ours.
    ...(manufacturer && { thirdParty: isThirdParty(manufacturer) }),
    ...(changesSettings && { settings }),
  });
  if (changesSettings) await sendSettings(context, saved);
  await recordChange(context, 'device.changed', saved);
  return { version: saved.version };
}

export async function editRecord(context: RequestContext<`PUT ${Devices}/{id}/record`>) {
  const { db, params, body } = context;
  const isIt = and(eq(devices.id, params.id), isInService);
  const device = found(await db.select().from(devices).where(isIt).for('no key update'));
  const { warranty_until: warrantyUntil, ...record } = mergeEdit(
    { ...device, warranty_until: device.warrantyUntil },
    body,
  );
  await db
    .update(devices)
    .set({ ...record, warrantyUntil })
    .where(isIt);
  await recordChange(context, 'device.changed', device);
}

export async function moveDevice(context: RequestContext<`POST ${Devices}/{id}/move`>) {
  const { version, site_id: siteId, parent_id: parentId = null } = context.body;
  const device = await lockDevice(context, context.params.id);
  requireVersion(context, device, version);
  const { token } = await relocate(context, device, { siteId, parentId });
  return { id: device.id, token };
}

export async function replaceDevice(context: RequestContext<`POST ${Devices}/{id}/replace`>) {
  const { db, now, config, body } = context;
  const old = await lockDevice(context, context.params.id);
  if (old.isAgent) throw pairInstead();
  requireVersion(context, old, body.version);
  const { serial, manufacturer = old.manufacturer, model = old.model } = body;
  const mac = checkedMac(old.kind, body.mac);
  const unit = { serial, manufacturer, model, mac, warrantyUntil: null };
  if (comparable(serial) === comparable(old.serial)) throw serialInUse({ name: old.name });
  await requireUnique(db, { ...old, ...unit });
  await checkManufacturer(context, old, manufacturer);

  // Only the old unit could say that those connected to it are online.
  await markOffline(context, isReportedBy(old), now);
  await endPlacements(context, [old]);

  const { token, columns } = credentialsFor(config, old);
  const thirdParty = manufacturer ? isThirdParty(manufacturer) : old.thirdParty;
  const device = await saveEdit(context, old, { ...unit, ...UNREPORTED, ...columns, thirdParty });
  await db.delete(deviceSnapshots).where(eq(deviceSnapshots.deviceId, old.id));
  await cancelCommands(context, [old.id]);
  await releaseSources(db, [old]);
  if (Object.keys(device.settings).length > 0) await sendSettings(context, device);
  await db.insert(deviceEvents).values(eventOf(old, 'replaced', now, `${old.serial} → ${serial}`));
  await recordChange(context, 'device.replaced', device);
  return { id: device.id, token };
}

export async function removeDevice(context: RequestContext<`DELETE ${Devices}/{id}`>) {
  const { db, params, query } = context;
  const device = await lockDevice(context, params.id);
  const count = await db.$count(devices, isConnectedTo(device));
  if (count !== query.connected_devices) throw stillConnected({ count });
  await retire(context, device);
  return {};
}

export async function replaceToken(context: RequestContext<`POST ${Devices}/{id}/token`>) {
  const device = await lockDevice(context, context.params.id);
  if (device.parentId) throw hasParent();
  if (device.isAgent) throw pairInstead();
  const { token, columns } = credentialsFor(context.config, device);
  await context.db.update(devices).set(columns).where(eq(devices.id, device.id));
  await recordChange(context, 'device.token-replaced', device);
  return { id: device.id, token };
}
