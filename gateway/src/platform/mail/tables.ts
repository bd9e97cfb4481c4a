import { bigint, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../database/columns';

export const outbox = pgTable('outbox', {
  id: uuid().primaryKey(),
  recipient: text().notNull(),
  replyTo: text(),
  subject: text().notNull(),
  html: text().notNull(),
  text: text().notNull(),
  createdAt: instant().notNull(),
  position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
});

export const mailedLinks = pgTable('mailed_links', {
  tokenHash: text().primaryKey(),
  purpose: text().notNull(),
  subjectId: uuid().notNull(),
  expiresAt: instant().notNull(),
  usedAt: instant(),
});
