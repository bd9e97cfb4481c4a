import type { DeviceKind } from '@portal/shared-contracts/customers';
import {
  DEFAULT_CAPABILITIES,
  isServer,
  isThirdParty,
  MAX_DEVICES_PER_SERVER,
  needsMac,
  normalizeMac,
} from '@portal/shared-contracts/devices';
import type { CommandType } from '@portal/shared-contracts/devices';
import { fitsThirdPartyCameras } from '@portal/shared-contracts/licenses';
import { and, eq, gt, isNull, ne, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { requireAccess } from '../customers/access';
import { sites } from '../customers/tables';
import { isConnectedTo } from '../device-api/reporter';
import { licenses, products } from '../licenses/tables';
import type { Db } from '../platform/database/connect';
import type { Work } from '../platform/http/context';
import { found } from '../platform/http/refusal';
import { isInService } from './device-rows';
import { isUnderUpgrade } from './firmware';
import * as refuse from './refusals';
import { devices } from './tables';
import type { DeviceRow } from './tables';

/** Checks access, and makes people's changes to one customer's devices take turns. */
export async function lockCustomerDevices(
  work: Work,
  customerId: string,
  level: 'health' | 'full' = 'full',
): Promise<void> {
  await requireAccess(work, customerId, level);
  await work.db.execute(
    sql`select pg_advisory_xact_lock(hashtext('portal.devices'), hashtext(${customerId}::uuid::text))`,
  );
}

const selectDevice = (db: Db, id: string) =>
  db
    .select()
    .from(devices)
    .where(and(eq(devices.id, id), isInService));

/** The parent is locked before the device, as a heartbeat does it. */
export async function lockDevice(
  work: Work,
  id: string,
  level: 'health' | 'full' = 'full',
): Promise<DeviceRow> {
  const { db } = work;
  await lockCustomerDevices(work, found(await selectDevice(db, id)).customerId, level);
  const { parentId } = found(await selectDevice(db, id));
  if (parentId) await selectDevice(db, parentId).for('no key update');
  return found(await selectDevice(db, id).for('no key update'));
}

export function requireVersion(device: DeviceRow, version: number): void {
  if (device.version !== version) throw refuse.editedMeanwhile({ name: device.editedBy ?? '' });
}

export const capabilitiesOf = (device: DeviceRow): readonly CommandType[] =>
  device.capabilities ?? DEFAULT_CAPABILITIES;

export function requireCapability(device: DeviceRow, type: CommandType): void {
  if (!capabilitiesOf(device).includes(type)) throw refuse.notCapable({ name: device.name });
}

export async function requireNoUpgrade(db: Db, device: DeviceRow): Promise<void> {
  if (await db.$count(devices, and(eq(devices.id, device.id), isUnderUpgrade)))
    throw refuse.underUpgrade({ name: device.name });
}

export async function requireReachable(db: Db, device: DeviceRow): Promise<void> {
  await requireNoUpgrade(db, device);
  if (!device.online) throw refuse.offline({ name: device.name });
}

type Subject = Pick<DeviceRow, 'id' | 'customerId' | 'kind'>;

export function checkedMac(kind: DeviceKind, given: string | null | undefined): string | null {
  if (!given && !needsMac(kind)) return null;
  const mac = normalizeMac(given ?? '');
  if (!mac) throw refuse.malformedMac();
  return mac;
}

export async function requireUnique(
  db: Db,
  { id, customerId, serial, mac }: Subject & Pick<DeviceRow, 'serial' | 'mac'>,
): Promise<void> {
  const others = (sharing: SQL) =>
    db
      .select({ name: devices.name })
      .from(devices)
      .where(and(eq(devices.customerId, customerId), ne(devices.id, id), isInService, sharing));
  const [sameSerial] = await others(sql`upper(${devices.serial}) = upper(${serial})`);
  if (sameSerial) throw refuse.serialInUse(sameSerial);
  const [sameMac] = mac ? await others(eq(devices.mac, mac)) : [];
  if (sameMac) throw refuse.macInUse(sameMac);
}

/** Gives the place's name. The site can't be deleted until the transaction ends. */
export async function requirePlace(
  db: Db,
  { id, customerId, kind, siteId, parentId }: Subject & Pick<DeviceRow, 'siteId' | 'parentId'>,
): Promise<string> {
  const [site] = await db
    .select({ id: sites.id, name: sites.name })
    .from(sites)
    .where(and(eq(sites.id, siteId), eq(sites.customerId, customerId), isNull(sites.removedAt)))
    .for('share');
  if (!site) throw refuse.unknownSite();
  if (!parentId) return site.name;
  if (isServer(kind)) throw refuse.serverWithParent();

  const [parent] = await selectDevice(db, parentId);
  if (!parent || !isServer(parent.kind) || parent.siteId !== site.id) throw refuse.unfitParent();
  const others = await db.$count(devices, and(isConnectedTo(parent), ne(devices.id, id)));
  if (others >= MAX_DEVICES_PER_SERVER) throw refuse.parentFull();
  return `${site.name} · ${parent.name}`;
}

/** A change of manufacturer must not leave a third-party camera with a license that it can't take. */
export async function requireFittingLicenses(
  { db, now }: Work,
  device: DeviceRow,
  manufacturer: string | null,
): Promise<void> {
  if (device.thirdParty || !isThirdParty(manufacturer)) return;
  const held = await db
    .select({ type: products.type, years: products.years })
    .from(licenses)
    .innerJoin(products, eq(products.id, licenses.productId))
    .where(and(eq(licenses.deviceId, device.id), gt(licenses.expiresAt, now)));
  if (!held.every(fitsThirdPartyCameras)) throw refuse.licenseUnfit();
}
