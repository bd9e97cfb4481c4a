import type { DeliveryKind, DeliveryState, Failure } from '@portal/shared-contracts/integrations';
import { bigint, boolean, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../../../platform';
import type { Message } from './message';

export const deliveries = pgTable('deliveries', {
  id: primaryId(),
  position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
  dealerId: uuid().notNull(),
  kind: text().$type<DeliveryKind>().notNull(),
  /** A channel, a user or a push subscription. */
  targetId: uuid().notNull(),
  /** Null for a channel. */
  userId: uuid(),
  recipientName: text().notNull(),
  threadKey: text(),
  message: jsonb().$type<Message>().notNull(),
  state: text().$type<DeliveryState>().notNull(),
  /** It has no job, and gets one when the delivery before it in its thread is over. */
  isHeld: boolean().notNull().default(false),
  attempts: integer().notNull().default(0),
  failure: jsonb().$type<Failure>(),
  createdAt: instant().notNull(),
  attemptedAt: instant(),
  nextAttemptAt: instant(),
});
export type DeliveryRow = typeof deliveries.$inferSelect;

export const deliveryReferences = pgTable('delivery_references', {
  reference: uuid().notNull(),
  deliveryId: uuid().notNull(),
  dealerId: uuid().notNull(),
});
