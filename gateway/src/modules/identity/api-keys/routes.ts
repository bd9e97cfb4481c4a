import { API_KEY_PREFIX } from '@portal/shared-contracts/api-keys';
import { eq } from 'drizzle-orm';
import {
  announce,
  forbidden,
  found,
  handleList,
  hashToken,
  newToken,
  only,
  recordActivity,
  refusal,
} from '../../../platform';
import type { Feature } from '../../../platform';
import { checkCustomers } from '../team/members';
import { keyList } from './key-list';
import { apiKeys } from './tables';

const KEYS = '/cf/v1/dealer-management/api_keys';

const alreadyExpired = refusal({
  status: 400,
  code: 'invalid_input',
  field: 'expires_at',
  wording: 'identity:api-keys.already-expired',
});

export const apiKeysFeature: Feature = {
  routes(router) {
    handleList(router, `GET ${KEYS}`, keyList);

    router.handle(`POST ${KEYS}`, async ({ body, ...context }) => {
      const { db, now, actor } = context;
      // A session that is confined to one customer must not make itself a wider credential.
      if (actor.enteredCustomerId) throw forbidden();
      const expiresAt = body.expires_at ? new Date(body.expires_at) : null;
      if (expiresAt && expiresAt <= now) throw alreadyExpired();

      const secret = API_KEY_PREFIX + newToken();
      const added = await db
        .insert(apiKeys)
        .values({
          dealerId: actor.dealerId,
          creatorId: actor.userId,
          name: body.name,
          access: body.access,
          secretHash: hashToken(secret),
          ending: secret.slice(-4),
          customerIds:
            body.customer_ids && (await checkCustomers(db, actor.dealerId, body.customer_ids)),
          createdAt: now,
          expiresAt,
        })
        .returning();
      const { id, name } = only(added);
      await recordActivity(context, 'api-key.created', { id, name });
      await announce(db, { topic: 'account', dealerId: actor.dealerId });
      return { id, secret };
    });

    router.handle(`DELETE ${KEYS}/{id}`, async ({ params, ...context }) => {
      const { db, now } = context;
      const { id, name, dealerId, revokedAt } = found(
        await db.select().from(apiKeys).where(eq(apiKeys.id, params.id)).for('update'),
      );
      if (revokedAt) return {};
      await db.update(apiKeys).set({ revokedAt: now }).where(eq(apiKeys.id, id));
      await recordActivity(context, 'api-key.revoked', { id, name });
      // This also closes a websocket that the key has open.
      await announce(db, { topic: 'account', dealerId });
      return {};
    });
  },
};
