import { requiredFlag, rolesOf } from '@portal/shared-contracts/access';
import type { Gate } from '@portal/shared-contracts/access';
import { inArray, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { dealers, users } from './tables';

/** `passesGate` for a row of `dealers`, where no user is acting and so only the flag counts. */
export function dealerPassesGate(gate: Gate): SQL {
  const flag = requiredFlag(gate);
  if (!flag) return sql`true`;
  return sql`${dealers.featureFlags} @> ${JSON.stringify({ [flag]: true })}::text::jsonb`;
}

/** The other half, for a row of `users`. */
export const hasRoleIn = (gate: Gate): SQL => inArray(users.role, [...rolesOf(gate)]);
