import type { ContactMethod } from '@portal/shared-contracts/integrations';
import { boolean, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../../platform';
import type { RuleFilter } from '../rules/rules';

export const alertThreads = pgTable('alert_threads', {
  id: uuid().primaryKey(),
  dealerId: uuid().notNull(),
  likeness: text(),
  openedAt: instant().notNull(),
  hasGrown: boolean().notNull().default(false),
  hasTold: boolean().notNull().default(false),
  updateAt: instant(),
});
export type Thread = typeof alertThreads.$inferSelect;

export const alertEscalations = pgTable('alert_escalations', {
  threadId: uuid().notNull(),
  ruleId: uuid().notNull(),
  stepsTaken: integer().notNull().default(0),
  dueAt: instant(),
  resumeAt: instant(),
});
export type Escalation = typeof alertEscalations.$inferSelect;

export type Addressee = { channelId: string } | { userId: string; methods: ContactMethod[] };

/** Whoever has been told of a thread, and so hears how it goes on. */
export const alertListeners = pgTable('alert_listeners', {
  threadId: uuid().notNull(),
  key: text().notNull(),
  recipient: jsonb().$type<Addressee>().notNull(),
  /** By the id of each rule that told them, as the rule was then. */
  filters: jsonb().$type<Record<string, RuleFilter>>().notNull(),
  state: text().$type<'told' | 'acknowledged'>().notNull(),
  /** How many alerts their last message was about. */
  alertCount: integer().notNull(),
});
export type Listener = typeof alertListeners.$inferSelect;
