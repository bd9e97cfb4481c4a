import {
  DELIVERY_STATE_LABELS,
  FAILURE_LABELS,
  WEBHOOK_STATE_LABELS,
} from '@portal/shared-contracts/integrations';
import { and, sql } from 'drizzle-orm';
import { contains, equals, isOneOf } from '../../../platform';
import type { ListOf, ListRow } from '../../../platform';
import { signsWithOldSecret } from './signed-post';
import { webhookDeliveries, webhooks } from './tables';
import type { WebhookRow } from './tables';

type WebhookList = 'GET /cf/v1/dealer-management/webhooks';

export const describeWebhook = (webhook: WebhookRow, now: Date): ListRow<WebhookList> => ({
  ...webhook,
  state: webhook.stoppedAs ?? (webhook.failingSince ? 'failing' : 'on'),
  failing_since: webhook.failingSince,
  old_secret_expires_at: signsWithOldSecret(webhook, now) ? webhook.oldSecretExpiresAt : null,
  created_at: webhook.createdAt,
});

export const webhookList: ListOf<WebhookList> = {
  table: webhooks,

  where: (query) => contains(query.q, webhooks.url, webhooks.description),

  sorts: () => ({ created_at: webhooks.createdAt }),

  async load(ids, { db, now }) {
    const rows = await db.select().from(webhooks).where(isOneOf(webhooks.id, ids));
    return rows.map((row) => describeWebhook(row, now));
  },

  csv: [
    ['integrations:column.address', (row) => row.url],
    ['integrations:column.description', (row) => row.description],
    ['integrations:column.events', (row) => row.events.join('; ')],
    ['integrations:column.state', (row, language) => WEBHOOK_STATE_LABELS[row.state][language]],
  ],
};

export const deliveryList: ListOf<'GET /cf/v1/dealer-management/webhook_deliveries'> = {
  table: webhookDeliveries,

  where: (query) =>
    and(
      equals(webhookDeliveries.webhookId, query.webhookId),
      equals(webhookDeliveries.state, query.state),
      contains(query.q, webhookDeliveries.body, sql`${webhookDeliveries.eventId}::text`),
    ),

  sorts: () => ({ created_at: [webhookDeliveries.createdAt, webhookDeliveries.position] }),

  async load(ids, { db }) {
    const rows = await db
      .select()
      .from(webhookDeliveries)
      .where(isOneOf(webhookDeliveries.id, ids));
    return rows.map((row) => ({
      ...row,
      webhook_id: row.webhookId,
      event_id: row.eventId,
      created_at: row.createdAt,
      attempted_at: row.attemptedAt,
      next_attempt_at: row.nextAttemptAt,
    }));
  },

  csv: [
    ['integrations:column.time', (row) => row.created_at],
    ['integrations:column.event', (row) => row.type],
    ['integrations:column.event-id', (row) => row.event_id],
    ['integrations:column.state', (row, language) => DELIVERY_STATE_LABELS[row.state][language]],
    ['integrations:column.attempts', (row) => row.attempts],
    ['integrations:column.last-attempt', (row) => row.attempted_at],
    [
      'integrations:column.failure',
      ({ failure }, language) => failure && FAILURE_LABELS[failure.reason][language],
    ],
    ['integrations:column.answer', (row) => row.failure?.detail],
  ],
};
