import { createHash } from 'node:crypto';
import { hasVideo, MAX_SERIAL_LENGTH, serialFromMac } from '@portal/shared-contracts/devices';
import { and, eq } from 'drizzle-orm';
import type { Db } from '../../../platform';
import { isInService } from '../devices/device-rows';
import { devices } from '../devices/tables';
import type { DeviceRow } from '../devices/tables';
import { cameraSources } from './tables';
import type { SourceRow } from './tables';

/** All that a customer has, which is what a source is matched against. */
export interface Inventory {
  devices: DeviceRow[];
  sources: SourceRow[];
}

/** What firmware reports when the factory never set a serial. */
const NO_SERIAL = /^(0*|x+|f+|1234567890?|n\/?a|none|null|unknown|default|serial(number)?)$/i;
/** Leaves room for a channel's suffix. */
const MAX_BASE_LENGTH = MAX_SERIAL_LENGTH - '-CH128'.length;

const sameSerial = (a: string | null, b: string): boolean => a?.toUpperCase() === b.toUpperCase();

export async function loadInventory(db: Db, customerId: string): Promise<Inventory> {
  return {
    devices: await db
      .select()
      .from(devices)
      .where(and(eq(devices.customerId, customerId), isInService)),
    sources: await db.select().from(cameraSources).where(eq(cameraSources.customerId, customerId)),
  };
}

/** Its serial, unless that is empty, a stand-in, or also another unit's. */
function distinctSerial(source: SourceRow, { sources }: Inventory): string | undefined {
  const { serial, mac } = source;
  if (!serial || NO_SERIAL.test(serial.replace(/[\s:-]/g, ''))) return undefined;
  const isAnotherUnit = (other: SourceRow): boolean =>
    mac && other.mac ? mac !== other.mac : other.address !== source.address;
  const isShared = sources.some(
    (other) => sameSerial(other.serial, serial) && isAnotherUnit(other),
  );
  return isShared ? undefined : serial;
}

/** The unit's cameras under another source: a second address of it, or an earlier agent's. */
export function camerasOfSameUnit(
  source: SourceRow,
  siteId: string,
  inventory: Inventory,
): DeviceRow[] {
  const sourcesById = new Map(inventory.sources.map((each) => [each.id, each]));
  return inventory.devices.filter((device) => {
    const other = sourcesById.get(device.sourceId ?? '');
    if (!other || other.id === source.id) return false;
    if (source.mac && other.mac) return source.mac === other.mac;
    // Private addresses repeat from one site to the next.
    return source.address === other.address && device.siteId === siteId;
  });
}

/** The camera that was typed in or imported for this unit, and that no agent watches yet. */
export function findListedCamera(source: SourceRow, inventory: Inventory): DeviceRow | undefined {
  const listed = inventory.devices.filter(({ kind, sourceId }) => hasVideo(kind) && !sourceId);
  const byMac = listed.find(({ mac }) => mac && mac === source.mac);
  const serial = distinctSerial(source, inventory);
  if (byMac || !serial) return byMac;

  const belongsToAnother = ({ mac }: DeviceRow): boolean =>
    mac !== null && inventory.sources.some((other) => other.mac === mac);
  return listed.find((device) => sameSerial(device.serial, serial) && !belongsToAnother(device));
}

/** Stands in for a serial where a source tells nothing about itself. */
function serialFromAddress({ address }: SourceRow, siteId: string): string {
  const digest = createHash('sha256').update(`${siteId} ${address}`).digest('hex');
  return `STREAM-${digest.slice(0, 10).toUpperCase()}`;
}

/** A serial that none of the customer's devices has. `channelNumber` is for a unit with several. */
export function freeSerial(
  source: SourceRow,
  siteId: string,
  inventory: Inventory,
  channelNumber?: number,
): string {
  const suffix = channelNumber ? `-CH${channelNumber}` : '';
  const bases = [
    distinctSerial(source, inventory)?.slice(0, MAX_BASE_LENGTH),
    source.mac && serialFromMac(source.mac),
    serialFromAddress(source, siteId),
  ];
  const isFree = (serial: string): boolean =>
    !inventory.devices.some((device) => sameSerial(device.serial, serial));
  const candidates = bases.filter((base) => !!base).map((base) => `${base}${suffix}`);
  return candidates.find(isFree) ?? `SOURCE-${source.id}${suffix}`;
}
