import type { CameraIdentity } from '@portal/shared-contracts/agent';
import type { Access } from '../access';
import { cleanEndpoint, cleanIdentity, cleanMac } from '../values';
import type { OnvifClient } from './client';
import { findAll, textAt } from './xml';

/** What the portal last heard of a unit. */
export interface KnownUnit {
  mac: string | null;
  serial: string | null;
}

/** Of a unit with several interfaces, it gives the MAC that is already known. */
export async function readIdentity(
  client: OnvifClient,
  access: Access,
  knownMac?: string | null,
): Promise<CameraIdentity> {
  const information = await client.call({ operation: 'GetDeviceInformation' }, access);
  const network = await client.optional('network', access, () =>
    client.call({ operation: 'GetNetworkInterfaces' }, access),
  );
  const macs = findAll(network, 'NetworkInterfaces').flatMap(
    (entry) => cleanMac(textAt(entry, 'Info/HwAddress')) ?? [],
  );
  return cleanIdentity({
    manufacturer: textAt(information, 'Manufacturer'),
    model: textAt(information, 'Model'),
    firmware: textAt(information, 'FirmwareVersion'),
    serial: textAt(information, 'SerialNumber'),
    mac: macs.find((mac) => mac === cleanMac(knownMac)) ?? macs[0],
  });
}

/** The name that the unit has in discovery. It takes no login, so it also tells who refused one. */
export async function readEndpoint(
  client: OnvifClient,
  access: Access,
): Promise<string | undefined> {
  const reply = await client
    .call({ operation: 'GetEndpointReference' }, { ...access, login: undefined })
    .catch(() => undefined);
  return cleanEndpoint(textAt(reply, 'GUID'));
}

/** The MAC decides, since some makers give every unit the same serial. */
export function isAnotherUnit(found: CameraIdentity, known: KnownUnit): boolean {
  const knownMac = cleanMac(known.mac);
  if (found.mac && knownMac) return found.mac !== knownMac;
  return (
    !!found.serial && !!known.serial && found.serial.toUpperCase() !== known.serial.toUpperCase()
  );
}
