import { DEVICE_EVENT_LABELS } from '@portal/shared-contracts/devices';
import { and, inArray, isNotNull, or } from 'drizzle-orm';
import { contains, equals, everyWord, isOneOf, labelHolds } from '../../../platform';
import type { ListOf } from '../../../platform';
import { isMonitored } from '../../customers';
import { deviceEvents } from './tables';

export const eventList: ListOf<'GET /cf/v1/dealer-management/device_events'> = {
  table: deviceEvents,

  where: ({ deviceId, q }, context) =>
    and(
      equals(deviceEvents.deviceId, deviceId),
      or(
        isMonitored(context, deviceEvents.customerId),
        inArray(deviceEvents.type, ['moved', 'replaced']),
      ),
      everyWord(q, (word) =>
        or(
          labelHolds(deviceEvents.type, DEVICE_EVENT_LABELS, word, context.language),
          and(isNotNull(deviceEvents.detail), contains(word, deviceEvents.detail)),
        ),
      ),
    ),

  sorts: () => ({ at: [deviceEvents.at, deviceEvents.position] }),

  load: (ids, { db }) => db.select().from(deviceEvents).where(isOneOf(deviceEvents.id, ids)),

  csv: [
    ['fleet:column.time', (row) => row.at],
    ['fleet:column.event', (row, language) => DEVICE_EVENT_LABELS[row.type][language]],
    ['fleet:column.detail', (row) => row.detail],
  ],
};
