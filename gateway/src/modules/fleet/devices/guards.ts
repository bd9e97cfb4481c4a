import type { DeviceKind } from '@portal/shared-contracts/customers';
import {
  DEFAULT_CAPABILITIES,
  isPlaceholderMac,
  isThirdParty,
  needsMac,
  normalizeMac,
} from '@portal/shared-contracts/devices';
import type { CommandType } from '@portal/shared-contracts/devices';
import { and, eq, isNull, ne, or, sql } from 'drizzle-orm';
import { found } from '../../../platform';
import type { Context, Db, DealerContext } from '../../../platform';
import { customers, requireAccess, sites } from '../../customers';
import { isConnectedTo } from '../device-api/reporter';
import { becomingThirdParty } from '../events';
import { isInService } from './device-rows';
import { isUnderUpgrade } from './firmware';
import * as refuse from './refusals';
import { IdentifierIndex, parentProblem } from './rules';
import { devices } from './tables';
import type { DeviceRow } from './tables';

/** Checks access, and takes the lock that every change to a customer's devices needs. */
export async function lockCustomerDevices(
  context: Context,
  customerId: string,
  level: 'health' | 'full' = 'full',
): Promise<void> {
  await requireAccess(context, customerId, level);
  await context.db.execute(sql`select
    pg_advisory_xact_lock_shared(hashtext('portal.inventory'), hashtext(dealer_id::text)),
    pg_advisory_xact_lock(hashtext('portal.devices'), hashtext(id::text))
    from ${customers} where id = ${customerId}`);
}

/** Stands for the locks of all a dealer's customers, which would be more than the database can hold. */
export async function lockDealerDevices({ db, actor }: DealerContext): Promise<void> {
  await db.execute(
    sql`select pg_advisory_xact_lock(hashtext('portal.inventory'), hashtext(${actor.dealerId}::uuid::text))`,
  );
}

const selectDevice = (db: Db, id: string) =>
  db
    .select()
    .from(devices)
    .where(and(eq(devices.id, id), isInService));

/** The parent is locked before the device, as a heartbeat does it. */
export async function lockDevice(
  context: Context,
  id: string,
  level: 'health' | 'full' = 'full',
): Promise<DeviceRow> {
  const { db } = context;
  await lockCustomerDevices(context, found(await selectDevice(db, id)).customerId, level);
  const { parentId } = found(await selectDevice(db, id));
  if (parentId) await selectDevice(db, parentId).for('no key update');
  return found(await selectDevice(db, id).for('no key update'));
}

export function requireVersion({ actor }: DealerContext, device: DeviceRow, version: number): void {
  if (device.version === version) return;
  if (device.editedBy === actor.name) throw refuse.editedByYou();
  throw refuse.editedMeanwhile({ name: device.editedBy ?? '' });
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
  if (isPlaceholderMac(given ?? '')) throw refuse.placeholderMac();
  const mac = normalizeMac(given ?? '');
  if (!mac) throw refuse.malformedMac();
  return mac;
}

export async function requireUnique(
  db: Db,
  { id, customerId, serial, mac }: Subject & Pick<DeviceRow, 'serial' | 'mac'>,
): Promise<void> {
  const isAlike = or(
    sql`upper(${devices.serial}) = upper(${serial})`,
    // One that was stored as pasted may be the same once it is cleaned.
    sql`${devices.serial} !~ '^[!-~]*$'`,
    mac ? eq(devices.mac, mac) : undefined,
  );
  const others = await db
    .select()
    .from(devices)
    .where(and(eq(devices.customerId, customerId), ne(devices.id, id), isInService, isAlike));
  const clash = new IdentifierIndex(others).findClash({ serial, mac });
  if (clash) throw refuse[`${clash.field}InUse`]({ name: clash.holder.name });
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

  const [parent] = await selectDevice(db, parentId);
  const others = await db.$count(devices, and(isConnectedTo({ id: parentId }), ne(devices.id, id)));
  const problem = parentProblem({ kind, siteId: site.id }, parent, others);
  if (problem) throw refuse[problem]();
  return `${site.name} · ${parent?.name}`;
}

export async function checkManufacturer(
  context: Context,
  device: Pick<DeviceRow, 'id' | 'thirdParty'>,
  manufacturer: string | null,
): Promise<void> {
  if (!device.thirdParty && isThirdParty(manufacturer))
    await becomingThirdParty.emit(context, { deviceId: device.id });
}
