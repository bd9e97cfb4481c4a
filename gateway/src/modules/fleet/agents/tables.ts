import type { AgentPublicKey, SourceState } from '@portal/shared-contracts/agent';
import { integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../../../platform';

const ofACustomer = () => ({ dealerId: uuid().notNull(), customerId: uuid().notNull() });

export const pairingCodes = pgTable('pairing_codes', {
  id: primaryId(),
  ...ofACustomer(),
  siteId: uuid().notNull(),
  codeHash: text().notNull(),
  authorId: uuid().notNull(),
  authorName: text().notNull(),
  expiresAt: instant().notNull(),
  /** Set once the code is used. */
  bridgeId: uuid(),
});

export const siteAgents = pgTable('site_agents', {
  deviceId: uuid().primaryKey(),
  ...ofACustomer(),
  publicKey: jsonb().$type<AgentPublicKey>().notNull(),
  /** When a dealer last worked on its setup. */
  attendedAt: instant().notNull(),
  searchedAt: instant(),
});

export const cameraSources = pgTable('camera_sources', {
  id: primaryId(),
  ...ofACustomer(),
  agentId: uuid().notNull(),
  address: text().notNull(),
  state: text().$type<SourceState>().notNull(),
  /** Encrypted for the agent. Null for a source that was only found. */
  sealedLogin: text(),
  revision: integer().notNull().default(0),
  /** When its cameras are to be added. Null once they are, so that a removed one stays removed. */
  enrolment: text().$type<'at_once' | 'once_connected'>(),
  name: text(),
  manufacturer: text(),
  model: text(),
  mac: text(),
  serial: text(),
  firmware: text(),
});
export type SourceRow = typeof cameraSources.$inferSelect;
