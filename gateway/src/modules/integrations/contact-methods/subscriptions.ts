import { ECDH } from 'node:crypto';
import { MAX_PUSH_BROWSERS } from '@portal/shared-contracts/integrations';
import { eq } from 'drizzle-orm';
import { hashToken, refusal, seal, unscoped } from '../../../platform';
import type { RequestContext } from '../../../platform';
import { invalid, readWebAddress } from '../web-address';
import { pushSubscriptions } from './tables';

const AUTH_BYTES = 16;
const PUBLIC_KEY_BYTES = 65;

const tooMany = refusal(
  { status: 409, code: 'limit_reached', wording: 'integrations:push.too-many' },
  { max: MAX_PUSH_BROWSERS },
);

function areUsable(keys: { p256dh: string; auth: string }): boolean {
  const publicKey = Buffer.from(keys.p256dh, 'base64url');
  try {
    // It throws for what isn't a point on the curve.
    ECDH.convertKey(publicKey, 'prime256v1');
  } catch {
    return false;
  }
  return (
    /^[\w-]+$/.test(keys.p256dh + keys.auth) &&
    publicKey.length === PUBLIC_KEY_BYTES &&
    Buffer.from(keys.auth, 'base64url').length === AUTH_BYTES
  );
}

export async function subscribe(
  context: RequestContext<'POST /cf/v1/dealer-management/contact_methods/push'>,
): Promise<void> {
  const { db, config, now, actor, body } = context;
  const { href } = readWebAddress(config, 'endpoint', body.endpoint);
  if (!areUsable(body.keys)) throw invalid('keys', 'integrations:push.invalid-keys');

  const endpointHash = hashToken(body.endpoint);
  const subscription = {
    dealerId: actor.dealerId,
    userId: actor.userId,
    sealedSubscription: await seal(config, { address: href, keys: body.keys }),
    createdAt: now,
  };
  // A browser has one subscription. It belongs to whoever switched it on last, of whichever dealer.
  await unscoped(db, () =>
    db
      .insert(pushSubscriptions)
      .values({ ...subscription, endpointHash })
      .onConflictDoUpdate({ target: pushSubscriptions.endpointHash, set: subscription }),
  );
  const count = await db.$count(pushSubscriptions, eq(pushSubscriptions.userId, actor.userId));
  if (count > MAX_PUSH_BROWSERS) throw tooMany();
}
