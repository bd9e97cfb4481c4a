import type { DeliveryState, Failure, WebhookEvent } from '@portal/shared-contracts/integrations';
import { bigint, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../../../platform';

export const webhooks = pgTable('webhooks', {
  id: primaryId(),
  dealerId: uuid().notNull(),
  url: text().notNull(),
  description: text().notNull(),
  events: text().array().$type<WebhookEvent[]>().notNull(),
  sealedSecret: text().notNull(),
  sealedOldSecret: text(),
  oldSecretExpiresAt: instant(),
  stoppedAs: text().$type<'off' | 'dead'>(),
  failingSince: instant(),
  createdAt: instant().notNull(),
});
export type WebhookRow = typeof webhooks.$inferSelect;

export const webhookDeliveries = pgTable('webhook_deliveries', {
  id: uuid().primaryKey(),
  position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
  dealerId: uuid().notNull(),
  webhookId: uuid().notNull(),
  eventId: uuid().notNull(),
  type: text().notNull(),
  body: text().notNull(),
  state: text().$type<DeliveryState>().notNull(),
  attempts: integer().notNull().default(0),
  failure: jsonb().$type<Failure>(),
  createdAt: instant().notNull(),
  attemptedAt: instant(),
  nextAttemptAt: instant(),
  /** When it was created or last replayed. `retries` counts from then. */
  queuedAt: instant().notNull(),
  retries: integer().notNull().default(0),
});
export type WebhookDeliveryRow = typeof webhookDeliveries.$inferSelect;
