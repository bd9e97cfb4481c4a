import type { AlertType } from '@portal/shared-contracts/alerts';
import { isPictureFault } from '@portal/shared-contracts/devices';
import type { DeviceStatus } from '@portal/shared-contracts/devices';
import { and, eq, isNull, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { isOneOf, scopeHint, sortName, sumWhere } from '../../../platform';
import type { Context, DealerContext } from '../../../platform';
import { customers, effectiveAccess, sites } from '../../customers';
import { isUnderUpgrade } from './firmware';
import { isNotRecording } from './recording';
import { devices, deviceTallies } from './tables';
import type { DeviceRow } from './tables';

const parents = alias(devices, 'parents');

export const isInService = isNull(devices.removedAt);

export const joinSite: SQL = sql`join ${sites} on ${eq(sites.id, devices.siteId)}`;
export const byName: SQL = sortName(devices);
/** Needs `joinSite`. */
export const bySiteName: SQL[] = [sortName(sites), byName];

/** A query for how many devices are in service. The condition is on `deviceTallies`. */
export const countInService = ({ db, actor }: DealerContext, condition?: SQL) =>
  db
    .select({ size: sumWhere(deviceTallies.size) })
    .from(deviceTallies)
    .where(and(scopeHint(deviceTallies, actor), condition));

const INVENTORY_COLUMNS = {
  id: devices.id,
  kind: devices.kind,
  name: devices.name,
  serial: devices.serial,
  mac: devices.mac,
  manufacturer: devices.manufacturer,
  model: devices.model,
  notes: devices.notes,
  address: devices.address,
  warranty_until: devices.warrantyUntil,
  third_party: devices.thirdParty,
  is_agent: devices.isAgent,
  created_at: devices.createdAt,
};

const STATE_COLUMNS = {
  parentId: devices.parentId,
  firmware: devices.firmware,
  online: devices.online,
  lastSeenAt: devices.lastSeenAt,
  passwordRefusedAt: devices.passwordRefusedAt,
  videoLostAt: devices.videoLostAt,
  storageFailedAt: devices.storageFailedAt,
  picture: devices.picture,
};
type DeviceState = Pick<DeviceRow, keyof typeof STATE_COLUMNS>;

function statusOf(device: DeviceState, underUpgrade: boolean): DeviceStatus {
  if (underUpgrade) return device.parentId ? 'inaccessible' : 'upgrading';
  if (!device.online) return device.lastSeenAt ? 'offline' : 'waiting';
  if (device.passwordRefusedAt) return 'password_refused';
  return device.videoLostAt ? 'video_loss' : 'online';
}

/** The worst of what is wrong with a device that answers. */
function faultOf(device: DeviceState, notRecording: boolean): AlertType | null {
  const { picture, storageFailedAt } = device;
  if (isPictureFault(picture)) return `picture_${picture}`;
  if (storageFailedAt) return 'storage_fault';
  return notRecording ? 'not_recording' : null;
}

const NO_HEALTH = { firmware: null, online: null, status: null, fault: null, last_seen_at: null };

/** What the dealer is shown of each device, and its health whether or not they may see that. */
export async function loadDevices(ids: string[], { db, now }: Context) {
  const rows = await db
    .select({
      ...INVENTORY_COLUMNS,
      state: STATE_COLUMNS,
      customer: { id: customers.id, name: customers.name },
      site: { id: sites.id, name: sites.name },
      parent: { id: parents.id, name: parents.name, lastSeenAt: parents.lastSeenAt },
      access: effectiveAccess(now),
      underUpgrade: isUnderUpgrade,
      notRecording: isNotRecording,
    })
    .from(devices)
    .innerJoin(customers, eq(customers.id, devices.customerId))
    .innerJoin(sites, eq(sites.id, devices.siteId))
    .leftJoin(parents, eq(parents.id, devices.parentId))
    .where(and(isOneOf(devices.id, ids), isInService));

  return rows.map(({ state, underUpgrade, notRecording, ...device }) => {
    const status = statusOf(state, underUpgrade);
    const health = {
      firmware: state.firmware,
      online: state.online,
      status,
      fault: status === 'online' ? faultOf(state, notRecording) : null,
      last_seen_at: (state.online ? device.parent?.lastSeenAt : null) ?? state.lastSeenAt,
    };
    const shown = { ...device, ...(device.access === 'restricted' ? NO_HEALTH : health) };
    return { shown, health };
  });
}
