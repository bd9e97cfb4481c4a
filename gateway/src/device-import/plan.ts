import { randomUUID } from 'node:crypto';
import type { DeviceKind } from '@portal/shared-contracts/customers';
import { isServer, MAX_DEVICES_PER_SERVER } from '@portal/shared-contracts/devices';
import type { ImportRow } from '@portal/shared-contracts/devices';
import type { Language } from '@portal/shared-contracts/i18n';
import type { DeviceRow } from '../devices/tables';
import { addProblem } from './read-rows';

export interface Site {
  id: string;
  name: string;
}
export type Known = Pick<
  DeviceRow,
  'id' | 'kind' | 'name' | 'serial' | 'mac' | 'siteId' | 'parentId'
>;
export type Planned = Known & { row: ImportRow };

export interface Plan {
  sites: Site[];
  devices: Planned[];
}

const fold = (text: string): string => text.normalize('NFC').replace(/\s+/g, ' ').toUpperCase();

function flagRepeats(rows: ImportRow[], language: Language): void {
  for (const column of ['serial', 'mac'] as const) {
    const firstLines = new Map<string, number>();
    for (const row of rows.filter((each) => each[column])) {
      const line = firstLines.get(fold(row[column]));
      if (line) addProblem(row, language, 'repeated', column, { line });
      else firstLines.set(fold(row[column]), row.line);
    }
  }
}

/** The same serial, MAC and kind is the same device. Agreeing only in part is an error. */
function matchKnown(rows: ImportRow[], known: Known[], language: Language): void {
  const bySerial = new Map(known.map((device) => [fold(device.serial), device]));
  const byMac = new Map(known.map((device) => [device.mac, device]));
  for (const row of rows.filter(({ errors }) => errors.length === 0)) {
    const sameSerial = bySerial.get(fold(row.serial));
    const sameMac = byMac.get(row.mac);
    row.exists = sameSerial?.kind === row.kind && (sameSerial.mac ?? '') === row.mac;
    if (row.exists) continue;
    if (sameSerial) addProblem(row, language, 'serialTaken', 'serial', { name: sameSerial.name });
    else if (sameMac) addProblem(row, language, 'macTaken', 'mac', { name: sameMac.name });
  }
}

/** A row names its bridge by serial or by name, at its own site, in the file or already there. */
function connectToBridges(planned: Planned[], known: Known[], language: Language): void {
  const servers = new Map<string, Known[]>();
  for (const server of [...known, ...planned].filter(({ kind }) => isServer(kind)))
    for (const by of ['serial', 'name'] as const) {
      const key = `${server.siteId} ${by} ${fold(server[by])}`;
      servers.set(key, [...(servers.get(key) ?? []).slice(0, 1), server]);
    }
  const loads = new Map<string | null, number>();
  const connect = (parentId: string | null): number => {
    const load = (loads.get(parentId) ?? 0) + 1;
    loads.set(parentId, load);
    return load;
  };
  for (const { parentId } of known) connect(parentId);

  for (const device of planned.filter(({ row }) => row.bridge)) {
    const { row, siteId, kind } = device;
    const matching = (by: string) => servers.get(`${siteId} ${by} ${fold(row.bridge)}`);
    const [parent, another] = matching('serial') ?? matching('name') ?? [];
    if (isServer(kind)) addProblem(row, language, 'serverWithBridge', 'bridge');
    else if (!parent) addProblem(row, language, 'unknownBridge', 'bridge', { site: row.site });
    else if (another) addProblem(row, language, 'ambiguousBridge', 'bridge', { site: row.site });
    else if (connect(parent.id) > MAX_DEVICES_PER_SERVER)
      addProblem(row, language, 'bridgeFull', 'bridge');
    else device.parentId = parent.id;
  }
}

/** Works out what the rows would add to a customer, and notes on each what stands in the way. */
export function planImport(
  rows: ImportRow[],
  customer: { sites: Site[]; devices: Known[] },
  language: Language,
): Plan {
  const onlySite = customer.sites.length === 1 ? customer.sites[0] : undefined;
  const namesNoSite = rows.every(({ site }) => !site);
  for (const row of rows.filter(({ site }) => !site)) {
    if (onlySite && namesNoSite) row.site = onlySite.name;
    else addProblem(row, language, 'missing', 'site');
  }
  flagRepeats(rows, language);
  matchKnown(rows, customer.devices, language);

  const sites = new Map(customer.sites.map((site) => [fold(site.name), site]));
  const devices = rows
    .filter(({ exists, site }) => !exists && site)
    .map((row): Planned => {
      const site = sites.get(fold(row.site)) ?? { id: randomUUID(), name: row.site };
      sites.set(fold(row.site), site);
      return {
        row,
        id: randomUUID(),
        kind: row.kind as DeviceKind,
        name: row.name,
        serial: row.serial,
        mac: row.mac || null,
        siteId: site.id,
        parentId: null,
      };
    });
  connectToBridges(devices, customer.devices, language);

  const existing = new Set(customer.sites);
  return { sites: [...sites.values()].filter((site) => !existing.has(site)), devices };
}
