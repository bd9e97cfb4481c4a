import { randomUUID } from 'node:crypto';
import type { DeviceKind } from '@portal/shared-contracts/customers';
import { isServer, MAX_DEVICES_PER_SERVER } from '@portal/shared-contracts/devices';
import type { ImportRow } from '@portal/shared-contracts/devices';
import type { Language } from '@portal/shared-contracts/i18n';
import { comparable, IdentifierIndex, parentProblem } from '../devices/rules';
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

function flagRepeats(rows: ImportRow[], language: Language): void {
  for (const column of ['serial', 'mac'] as const) {
    const firstLines = new Map<string, number>();
    for (const row of rows.filter((each) => each[column])) {
      const line = firstLines.get(comparable(row[column]));
      if (line) addProblem(row, language, 'fleet:import.row.repeated', column, { line });
      else firstLines.set(comparable(row[column]), row.line);
    }
  }
}

/** The same serial, MAC and kind is the same device. Agreeing only in part is an error. */
function matchKnown(rows: ImportRow[], known: Known[], language: Language): void {
  const index = new IdentifierIndex(known);
  for (const row of rows.filter(({ errors }) => errors.length === 0)) {
    const clash = index.findClash(row);
    if (!clash) continue;
    const { field, holder } = clash;
    row.exists = field === 'serial' && holder.kind === row.kind && (holder.mac ?? '') === row.mac;
    if (!row.exists)
      addProblem(row, language, `fleet:import.row.${field}-taken`, field, { name: holder.name });
  }
}

const BRIDGE_PROBLEMS = {
  serverWithParent: 'fleet:import.row.server-with-bridge',
  unfitParent: 'fleet:import.row.unknown-bridge',
  parentFull: 'fleet:import.row.bridge-full',
} as const;

/** A row names its bridge by serial or by name, at its own site, in the file or already there. */
function connectToBridges(planned: Planned[], known: Known[], language: Language): void {
  const servers = new Map<string, Known[]>();
  for (const server of [...known, ...planned].filter(({ kind }) => isServer(kind)))
    for (const by of ['serial', 'name'] as const) {
      const key = `${server.siteId} ${by} ${comparable(server[by])}`;
      servers.set(key, [...(servers.get(key) ?? []).slice(0, 1), server]);
    }
  const loads = new Map<string | null, number>();
  const loadOf = (parentId: string | null = null): number => loads.get(parentId) ?? 0;
  for (const { parentId } of known) loads.set(parentId, loadOf(parentId) + 1);

  for (const device of planned.filter(({ row }) => row.bridge)) {
    const { row, siteId } = device;
    const matching = (by: string) => servers.get(`${siteId} ${by} ${comparable(row.bridge)}`);
    const [parent, another] = matching('serial') ?? matching('name') ?? [];
    const problem = parentProblem(device, parent, another ? 0 : loadOf(parent?.id));
    const values = { site: row.site, max: MAX_DEVICES_PER_SERVER };
    if (problem) addProblem(row, language, BRIDGE_PROBLEMS[problem], 'bridge', values);
    else if (another)
      addProblem(row, language, 'fleet:import.row.ambiguous-bridge', 'bridge', values);
    else if (parent) {
      device.parentId = parent.id;
      loads.set(parent.id, loadOf(parent.id) + 1);
    }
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
    else addProblem(row, language, 'fleet:import.row.missing', 'site');
  }
  flagRepeats(rows, language);
  matchKnown(rows, customer.devices, language);

  const sites = new Map(customer.sites.map((site) => [comparable(site.name), site]));
  const devices = rows
    .filter(({ exists, site }) => !exists && site)
    .map((row): Planned => {
      const site = sites.get(comparable(row.site)) ?? { id: randomUUID(), name: row.site };
      sites.set(comparable(row.site), site);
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
