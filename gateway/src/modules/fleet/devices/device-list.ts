import { ALERT_TYPE_LABELS } from '@portal/shared-contracts/alerts';
import { DEVICE_KIND_LABELS } from '@portal/shared-contracts/customers';
import { DEVICE_STATUS_LABELS } from '@portal/shared-contracts/devices';
import type { DeviceFilter } from '@portal/shared-contracts/devices';
import { and, eq, inArray, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { equals, idsWhere } from '../../../platform';
import type { DealerContext, ListOf } from '../../../platform';
import { isMonitored, isRestricted } from '../../customers';
import {
  byName,
  bySiteName,
  countInService,
  isInService,
  joinSite,
  loadDevices,
} from './device-rows';
import { deviceMatches, searchableDevices } from './device-search';
import { devices, offlineDevices } from './tables';

/** A device's head is its bridge or NVR, or else itself. The last condition only selects an index. */
const joinHead = sql`join ${searchableDevices} head
  on head.id = coalesce(${devices.parentId}, ${devices.id}) and head.dealer_id = ${devices.dealerId}
  and (head.parent_id is null or head.kind in ('bridge', 'nvr'))`;

/** Each bridge or NVR, followed by the devices that are connected to it. */
const underTheirParents = [
  sql`head.sort_name`,
  sql`head.id`,
  sql`(${devices.parentId} is not null)::int`,
  byName,
];

/** `false` is `offline` and `waiting` together. The others are the dashboard's figures. */
function hasConnection(
  context: DealerContext,
  online: NonNullable<DeviceFilter['online']>,
): SQL | undefined {
  const { customerId, hasReported } = offlineDevices;
  const isSilent = (condition?: SQL): SQL =>
    inArray(
      devices.id,
      idsWhere(offlineDevices, context.actor, and(isMonitored(context, customerId), condition)),
    );
  return {
    true: and(isMonitored(context, devices.customerId), eq(devices.online, true)),
    false: isSilent(),
    offline: isSilent(eq(hasReported, true)),
    waiting: isSilent(eq(hasReported, false)),
    restricted: isRestricted(context, devices.customerId),
  }[online];
}

export const deviceList: ListOf<'GET /cf/v1/dealer-management/devices'> = {
  table: devices,
  view: searchableDevices,

  where: async ({ q, kinds, online, ...query }, context) =>
    and(
      isInService,
      equals(devices.id, query.id),
      equals(devices.kind, query.kind),
      kinds && inArray(devices.kind, kinds),
      equals(devices.customerId, query.customerId),
      equals(devices.siteId, query.siteId),
      equals(devices.parentId, query.parentId),
      online && hasConnection(context, online),
      await deviceMatches(q, context),
    ),

  total: countInService,

  sorts: () => ({
    name: byName,
    kind: [devices.kind, byName],
    serial: sql`upper(${devices.serial})`,
    site_name: bySiteName,
    bridge: underTheirParents,
  }),
  joins: { site_name: joinSite, bridge: joinHead },

  load: async (ids, context) => (await loadDevices(ids, context)).map(({ shown }) => shown),

  csv: [
    ['fleet:column.name', (row) => row.name],
    ['fleet:column.serial', (row) => row.serial],
    ['fleet:column.mac', (row) => row.mac],
    ['fleet:column.kind', (row, language) => DEVICE_KIND_LABELS[row.kind][language]],
    ['fleet:column.customer', (row) => row.customer.name],
    ['fleet:column.site', (row) => row.site.name],
    ['fleet:column.bridge', (row) => row.parent?.name],
    ['fleet:column.model', (row) => row.model],
    ['fleet:column.manufacturer', (row) => row.manufacturer],
    ['fleet:column.firmware', (row) => row.firmware],
    [
      'fleet:column.status',
      (row, language) => row.status && DEVICE_STATUS_LABELS[row.status][language],
    ],
    ['fleet:column.last-seen', (row) => row.last_seen_at],
    ['fleet:column.fault', (row, language) => row.fault && ALERT_TYPE_LABELS[row.fault][language]],
    ['fleet:column.address', (row) => row.address],
    ['fleet:column.warranty_until', (row) => row.warranty_until],
    ['fleet:column.notes', (row) => row.notes],
  ],
};
