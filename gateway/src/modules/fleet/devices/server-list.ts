import { SERVER_KINDS, UPGRADE_STATE_LABELS } from '@portal/shared-contracts/devices';
import { and, eq, inArray, not, sql } from 'drizzle-orm';
import { equals, isOneOf } from '../../../platform';
import type { ListOf } from '../../../platform';
import { isMonitored, isRestricted } from '../../customers';
import { latestCommands } from './commands';
import {
  byName,
  bySiteName,
  countInService,
  isInService,
  joinSite,
  loadDevices,
} from './device-rows';
import { deviceMatches, searchableDevices } from './device-search';
import { latestFirmware, upgradeState } from './firmware';
import { devices, deviceTallies } from './tables';

const cameraCount = sql<number>`(
  select count(*)::int from devices camera
  where camera.parent_id = devices.id and camera.kind = 'camera' and camera.removed_at is null)`;

export const serverList: ListOf<'GET /cf/v1/dealer-management/servers'> = {
  table: devices,
  view: searchableDevices,

  where: async ({ id, customerId, siteId, state, q }, context) =>
    and(
      isInService,
      inArray(devices.kind, SERVER_KINDS),
      // With `isMonitored`, the planner won't look up each site's servers by index.
      not(isRestricted(context, devices.customerId)),
      equals(devices.id, id),
      equals(devices.customerId, customerId),
      equals(devices.siteId, siteId),
      state && eq(upgradeState, state),
      await deviceMatches(q, context),
    ),

  total: (context) =>
    countInService(
      context,
      and(
        inArray(deviceTallies.kind, SERVER_KINDS),
        isMonitored(context, deviceTallies.customerId),
      ),
    ),

  sorts: () => ({ site_name: bySiteName, name: byName }),
  joins: { site_name: joinSite },

  async load(ids, context) {
    const firmware = await context.db
      .select({
        id: devices.id,
        state: upgradeState,
        latest_firmware: latestFirmware,
        cameras: cameraCount,
      })
      .from(devices)
      .where(isOneOf(devices.id, ids));
    const latest = await latestCommands(context.db, ids);
    const loaded = new Map((await loadDevices(ids, context)).map(({ shown }) => [shown.id, shown]));
    return firmware.flatMap((server) => {
      const device = loaded.get(server.id);
      return device ? { ...device, ...server, upgrade: latest(server.id, 'upgrade') } : [];
    });
  },

  csv: [
    ['fleet:column.site', (row) => row.site.name],
    ['fleet:column.customer', (row) => row.customer.name],
    ['fleet:column.name', (row) => row.name],
    ['fleet:column.serial', (row) => row.serial],
    ['fleet:column.firmware', (row) => row.firmware],
    ['fleet:column.latest-firmware', (row) => row.latest_firmware],
    ['fleet:column.state', (row, language) => UPGRADE_STATE_LABELS[row.state][language]],
    ['fleet:column.cameras', (row) => row.cameras],
  ],
};
