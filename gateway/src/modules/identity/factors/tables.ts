import type { FactorKind } from '@portal/shared-contracts/security';
import { bigint, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../../../platform';

/** A user, or a staff member, who has no dealer. */
const owner = () => ({ ownerId: uuid().notNull(), dealerId: uuid() });

export const secondFactors = pgTable('second_factors', {
  id: primaryId(),
  ...owner(),
  kind: text().$type<FactorKind>().notNull(),
  name: text().notNull(),
  sealedSecret: text(),
  credentialId: text(),
  publicKey: text(),
  /** An authenticator's last used time step, or a passkey's count of signatures. */
  counter: bigint({ mode: 'number' }).notNull(),
  createdAt: instant().notNull(),
  lastUsedAt: instant(),
});

export const recoveryCodes = pgTable('recovery_codes', { ...owner(), codeHash: text().notNull() });

export const passkeyChallenges = pgTable('passkey_challenges', {
  challenge: text().primaryKey(),
  expiresAt: instant().notNull(),
});
