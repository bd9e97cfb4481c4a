import { isServer, MAX_DEVICES_PER_SERVER } from '@portal/shared-contracts/devices';
import { cleanCode } from '@portal/shared-contracts/rules';
import type { DeviceRow } from './tables';

// The rules for one device at a time and for an import alike.

type Identifiers = Pick<DeviceRow, 'serial' | 'mac'>;
type Placed = Pick<DeviceRow, 'kind' | 'siteId'>;

/** Case, spacing and what pasting adds make no difference to a serial or a name. */
export const comparable = (text: string): string => cleanCode(text).toUpperCase();

/** A serial and a MAC address are each unique within a customer. */
export class IdentifierIndex<Device extends Identifiers> {
  private readonly bySerial: Map<string, Device>;
  private readonly byMac: Map<string | null, Device>;

  constructor(devices: Device[]) {
    this.bySerial = new Map(devices.map((device) => [comparable(device.serial), device]));
    this.byMac = new Map(devices.map((device) => [device.mac, device]));
  }

  withSerial(serial: string | undefined): Device | undefined {
    return serial ? this.bySerial.get(comparable(serial)) : undefined;
  }

  withMac(mac: string | null | undefined): Device | undefined {
    return mac ? this.byMac.get(mac) : undefined;
  }

  findClash({ serial, mac }: Identifiers): { field: 'serial' | 'mac'; holder: Device } | undefined {
    const sameSerial = this.withSerial(serial);
    if (sameSerial) return { field: 'serial', holder: sameSerial };
    const sameMac = this.withMac(mac);
    return sameMac && { field: 'mac', holder: sameMac };
  }
}

export type ParentProblem = 'serverWithParent' | 'unfitParent' | 'parentFull';

/** `connected` counts the parent's other devices. */
export function parentProblem(
  device: Placed,
  parent: Placed | undefined,
  connected: number,
): ParentProblem | undefined {
  if (isServer(device.kind)) return 'serverWithParent';
  if (!parent || !isServer(parent.kind) || parent.siteId !== device.siteId) return 'unfitParent';
  return connected >= MAX_DEVICES_PER_SERVER ? 'parentFull' : undefined;
}
