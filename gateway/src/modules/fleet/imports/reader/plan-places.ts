import { isServer, MAX_DEVICES_PER_SERVER } from '@portal/shared-contracts/devices';
import { comparable, parentProblem } from '../../devices/rules';
import type { Account } from './account';
import type { DeviceDraft } from './plan-devices';
import type { SitePlanner } from './plan-sites';
import type { Row } from './rows';

const BRIDGE_PROBLEMS = {
  serverWithParent: 'fleet:import.row.server-with-bridge',
  unfitParent: 'fleet:import.row.unknown-bridge',
  parentFull: 'fleet:import.row.bridge-full',
} as const;

const placeOf = (device: DeviceDraft) => ({
  kind: device.get('kind') ?? 'camera',
  siteId: device.get('siteId') ?? '',
});

function chooseSites(account: Account, devices: DeviceDraft[], sites: SitePlanner): void {
  const names = new Map(
    [...account.sites.values()].map((site) => [site.id, site.get('name') ?? '']),
  );
  for (const { row, stored, changes } of devices) {
    if (!row) continue;
    if (stored) {
      const named = sites.namedBy(row);
      const storedName = names.get(stored.siteId) ?? '';
      row.values.site ??= storedName;
      if (!named || named.id === stored.siteId) continue;
      row.differences.push({ field: 'site', stored: storedName, given: row.values.site });
      if (!row.updates) continue;
    }
    changes.siteId = sites.use(row)?.id;
  }
}

/** A bridge or an NVR goes by its serial or its name, as stored and as the file has them. */
const spellingsOf = (server: DeviceDraft, by: 'serial' | 'name'): Set<string> =>
  new Set(
    [server.get(by), server.stored?.[by], server.row?.values[by]].flatMap((text) =>
      text ? comparable(text) : [],
    ),
  );

function connectToBridges(devices: DeviceDraft[], byId: Map<string, DeviceDraft>): void {
  const servers = new Map<string, DeviceDraft[]>();
  for (const server of devices.filter((device) => isServer(placeOf(device).kind)))
    for (const by of ['serial', 'name'] as const)
      for (const spelling of spellingsOf(server, by)) {
        const key = `${server.get('siteId')} ${by} ${spelling}`;
        servers.set(key, [...(servers.get(key) ?? []).slice(0, 1), server]);
      }
  const loads = new Map<string | null | undefined, number>();
  const loadOf = (parentId?: string | null): number => loads.get(parentId) ?? 0;
  for (const { stored } of devices) loads.set(stored?.parentId, loadOf(stored?.parentId) + 1);

  function connect(device: DeviceDraft, row: Row, bridge: string): void {
    const matching = (by: string) =>
      servers.get(`${device.get('siteId')} ${by} ${comparable(bridge)}`);
    const [parent, another] = matching('serial') ?? matching('name') ?? [];
    const problem = parentProblem(
      placeOf(device),
      parent && placeOf(parent),
      another ? 0 : loadOf(parent?.id),
    );
    const values = { site: row.values.site ?? '', max: MAX_DEVICES_PER_SERVER };
    if (problem) return row.flag(BRIDGE_PROBLEMS[problem], 'bridge', values);
    if (another) return row.flag('fleet:import.row.ambiguous-bridge', 'bridge', values);
    device.changes.parentId = parent?.id;
    loads.set(parent?.id, loadOf(parent?.id) + 1);
  }

  for (const device of devices) {
    const { row, stored } = device;
    const bridge = row?.valid('bridge');
    if (!row || !bridge || !device.get('siteId')) continue;
    if (stored) {
      const present = byId.get(stored.parentId ?? '');
      const isPresent = (by: 'serial' | 'name') =>
        present && spellingsOf(present, by).has(comparable(bridge));
      if (isPresent('serial') || isPresent('name')) continue;
      row.differences.push({ field: 'bridge', stored: present?.stored?.name ?? '', given: bridge });
    }
    if (!stored || row.updates) connect(device, row, bridge);
  }
}

/** Gives each device its site and its bridge. One whose row names no site goes where its bridge goes. */
export function planPlaces(account: Account, devices: DeviceDraft[], sites: SitePlanner): void {
  const byId = new Map(devices.map((device) => [device.id, device]));
  chooseSites(account, devices, sites);
  connectToBridges(devices, byId);

  for (const device of devices) {
    const { row } = device;
    const parent = byId.get(device.get('parentId') ?? '');
    if (row && parent && sites.namedBy(row) && parent.get('siteId') !== device.get('siteId'))
      row.flag('fleet:import.row.apart-from-bridge', 'site', { name: parent.get('name') ?? '' });
  }
}
