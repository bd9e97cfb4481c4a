import type { KeyState } from '@portal/shared-contracts/api-keys';
import { MINUTE_MS } from '@portal/shared-contracts/rules';
import { eq } from 'drizzle-orm';
import { hashToken } from '../../../platform';
import type { Actor, Db } from '../../../platform';
import type { User } from '../profile/accounts';
import { dealers, users } from '../profile/tables';
import { apiKeys } from './tables';
import type { KeyRow } from './tables';

export function stateOf(key: KeyRow, creator: User, now: Date): KeyState {
  if (key.revokedAt) return 'revoked';
  if (key.expiresAt && key.expiresAt <= now) return 'expired';
  // Whoever made the key has seen its secret, so suspending them has to stop it too.
  return creator.status === 'active' && creator.role === 'dealer_admin' ? 'active' : 'suspended';
}

/** The key is read afresh for every call, so revoking it bites on the next one. */
export async function authenticateKey(
  db: Db,
  secret: string,
  now: Date,
): Promise<Actor | undefined> {
  const [match] = await db
    .select({ key: apiKeys, creator: users, dealer: dealers })
    .from(apiKeys)
    .innerJoin(users, eq(users.id, apiKeys.creatorId))
    .innerJoin(dealers, eq(dealers.id, apiKeys.dealerId))
    .where(eq(apiKeys.secretHash, hashToken(secret)));
  if (!match || stateOf(match.key, match.creator, now) !== 'active') return undefined;

  const { key, creator, dealer } = match;
  if (!key.lastUsedAt || now.getTime() - key.lastUsedAt.getTime() >= MINUTE_MS)
    await db.update(apiKeys).set({ lastUsedAt: now }).where(eq(apiKeys.id, key.id));

  return {
    userId: creator.id,
    sessionId: key.id,
    dealerId: dealer.id,
    tppNumber: dealer.tppNumber,
    name: key.name,
    // An admin's screens show the whole business, which a key for some customers must not see.
    role: key.customerIds ? 'dealer_technician' : 'dealer_admin',
    flags: dealer.featureFlags,
    timeZone: creator.timezone,
    customerIds: key.customerIds,
    enteredCustomerId: null,
    apiKey: { id: key.id, access: key.access },
  };
}
