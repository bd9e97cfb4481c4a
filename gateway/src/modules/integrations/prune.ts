import { WEBHOOK_LOG_DAYS } from '@portal/shared-contracts/integrations';
import { ne } from 'drizzle-orm';
import { pruneHistory } from '../../platform';
import { deliveries } from './messages/tables';
import { webhookDeliveries } from './webhooks/tables';

/** Alerts' timelines show these, so they are kept for as long. */
export const pruneDeliveries = pruneHistory({
  name: 'prune-deliveries',
  table: deliveries,
  at: deliveries.createdAt,
  days: (config) => config.ALERT_TIMELINE_RETENTION_DAYS,
  isDispensable: () => ne(deliveries.state, 'pending'),
});

export const pruneWebhookLog = pruneHistory({
  name: 'prune-webhook-log',
  table: webhookDeliveries,
  at: webhookDeliveries.createdAt,
  days: () => WEBHOOK_LOG_DAYS,
  isDispensable: () => ne(webhookDeliveries.state, 'pending'),
});
