import type { RuleInput } from '@portal/shared-contracts/alert-rules';
import { bigint, jsonb, pgTable, uuid } from 'drizzle-orm/pg-core';
import { primaryId } from '../../../platform';

export const alertRules = pgTable('alert_rules', {
  id: primaryId(),
  position: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
  dealerId: uuid().notNull(),
  definition: jsonb().$type<RuleInput>().notNull(),
});
