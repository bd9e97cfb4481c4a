import { DELIVERY_KIND_LABELS, DELIVERY_STATE_LABELS } from '@portal/shared-contracts/integrations';
import { and, desc, eq, isNotNull, sql } from 'drizzle-orm';
import { contains, equals, isOneOf, sortKey } from '../../../platform';
import type { ListOf } from '../../../platform';
import { deliveries } from '../messages/tables';
import { channels } from './tables';

export const channelList: ListOf<'GET /cf/v1/dealer-management/channels'> = {
  table: channels,

  where: (query) => and(contains(query.q, channels.name), equals(channels.kind, query.kind)),

  sorts: () => ({ name: sortKey(channels.name), created_at: channels.createdAt }),

  async load(ids, { db }) {
    const last = db
      .select({ at: deliveries.attemptedAt, state: deliveries.state, failure: deliveries.failure })
      .from(deliveries)
      .where(and(eq(deliveries.targetId, channels.id), isNotNull(deliveries.attemptedAt)))
      .orderBy(desc(deliveries.position))
      .limit(1)
      .as('last');
    const rows = await db
      .select()
      .from(channels)
      .leftJoinLateral(last, sql`true`)
      .where(isOneOf(channels.id, ids));
    return rows.map(({ channels: channel, last: delivery }) => ({
      ...channel,
      last_delivery: delivery?.at ? { ...delivery, at: delivery.at } : null,
      created_at: channel.createdAt,
    }));
  },

  csv: [
    ['integrations:column.name', (row) => row.name],
    ['integrations:column.kind', (row, language) => DELIVERY_KIND_LABELS[row.kind][language]],
    ['integrations:column.address', (row) => row.hint],
    ['integrations:column.last-attempt', (row) => row.last_delivery?.at],
    [
      'integrations:column.state',
      (row, language) =>
        row.last_delivery && DELIVERY_STATE_LABELS[row.last_delivery.state][language],
    ],
  ],
};
