import { DEVICE_EVENT_LABELS } from '@portal/shared-contracts/devices';
import { and, inArray, or } from 'drizzle-orm';
import { isMonitored } from '../customers/access';
import { contains, equals, labelHolds } from '../platform/lists/filters';
import type { ListOf } from '../platform/lists/list';
import { words } from '../platform/wording';
import { deviceEvents } from './tables';

export const eventList: ListOf<'GET /cf/v1/dealer-management/device_events'> = {
  table: deviceEvents,

  where: ({ deviceId, q }, work) =>
    and(
      equals(deviceEvents.deviceId, deviceId),
      or(
        isMonitored(work, deviceEvents.customerId),
        inArray(deviceEvents.type, ['moved', 'replaced']),
      ),
      q
        ? or(
            labelHolds(deviceEvents.type, DEVICE_EVENT_LABELS, q, work.language),
            contains(q, deviceEvents.detail),
          )
        : undefined,
    ),

  sorts: () => ({ at: [deviceEvents.at, deviceEvents.position] }),

  load: (ids, { db }) => db.select().from(deviceEvents).where(inArray(deviceEvents.id, ids)),

  csv: [
    [words('Time ({{timeZone}})', '时间（{{timeZone}}）'), (row) => row.at],
    [words('Event', '事件'), (row, language) => DEVICE_EVENT_LABELS[row.type][language]],
    [words('Detail', '详情'), (row) => row.detail],
  ],
};
