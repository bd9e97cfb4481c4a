import { DEVICE_EVENT_LABELS } from '@portal/shared-contracts/devices';
import { and, inArray, or, sql } from 'drizzle-orm';
import { contains, equals, labelled } from '../platform/lists/filters';
import type { ListOf } from '../platform/lists/list';
import { words } from '../platform/wording';
import { monitoredCustomers } from './device-rows';
import { deviceEvents } from './tables';

export const eventList: ListOf<'GET /cf/v1/dealer-management/device_events'> = {
  table: deviceEvents,

  where: ({ deviceId, q }, work) =>
    and(
      equals(deviceEvents.deviceId, deviceId),
      or(
        inArray(deviceEvents.customerId, monitoredCustomers(work)),
        inArray(deviceEvents.type, ['moved', 'replaced']),
      ),
      contains(
        q,
        labelled(deviceEvents.type, DEVICE_EVENT_LABELS, work.language),
        deviceEvents.detail,
      ),
    ),

  // The position breaks a tie, as a fraction far below a millisecond.
  sorts: () => ({
    at: sql`extract(epoch from ${deviceEvents.at}) + ${deviceEvents.position} * 1e-22`,
  }),

  load: (ids, { db }) => db.select().from(deviceEvents).where(inArray(deviceEvents.id, ids)),

  csv: [
    [words('Time ({{timeZone}})', '时间（{{timeZone}}）'), (row) => row.at],
    [words('Event', '事件'), (row, language) => DEVICE_EVENT_LABELS[row.type][language]],
    [words('Detail', '详情'), (row) => row.detail],
  ],
};
