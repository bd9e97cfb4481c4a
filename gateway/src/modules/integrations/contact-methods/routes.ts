import type { Failure } from '@portal/shared-contracts/integrations';
import { and, eq } from 'drizzle-orm';
import { equals, only, recordActivity, sealedColumns } from '../../../platform';
import type { Feature } from '../../../platform';
import { users } from '../../identity';
import { sendTest, testRateLimit } from '../messages/send-test';
import { findReach } from '../messages/targets';
import { invalid } from '../web-address';
import { preparePushKeys, readPushKeys } from './push-keys';
import { confirmCode, isSmsAvailable, requestCode } from './sms-number';
import { subscribe } from './subscriptions';
import { pushKeys, pushSubscriptions, smsNumbers } from './tables';

const METHODS = '/cf/v1/dealer-management/contact_methods';
const NOT_SET_UP: Failure = { reason: 'not_set_up', detail: '' };

export const contactMethodsFeature: Feature = {
  register: () =>
    sealedColumns.add(
      smsNumbers.sealedCode,
      pushSubscriptions.sealedSubscription,
      pushKeys.sealedPrivateKey,
    ),
  prepare: preparePushKeys,

  routes(router, services) {
    router.handle(`GET ${METHODS}`, async ({ db, config, now, actor }) => {
      const { email, sms } = only(
        await db
          .select({ email: users.email, sms: smsNumbers })
          .from(users)
          .leftJoin(smsNumbers, eq(smsNumbers.userId, users.id))
          .where(eq(users.id, actor.userId)),
      );
      const browsers = await db
        .select({ hash: pushSubscriptions.endpointHash })
        .from(pushSubscriptions)
        .where(eq(pushSubscriptions.userId, actor.userId));
      const awaitsCode = sms?.codeExpiresAt && sms.codeExpiresAt > now;
      return {
        email,
        sms: {
          is_available: isSmsAvailable(config),
          number: sms?.number ?? null,
          unverified_number: awaitsCode ? sms.unverifiedNumber : null,
        },
        push: {
          public_key: (await readPushKeys({ db, config }))?.publicKey ?? '',
          browsers: browsers.map(({ hash }) => hash),
        },
      };
    });

    router.handleInSteps(
      `POST ${METHODS}/test`,
      async ({ body, actor, language, transaction }) => {
        const { targets, missing } = await transaction((db) =>
          findReach(db, actor.dealerId, { userId: actor.userId, methods: [body.method] }),
        );
        if (missing.length > 0) return { failure: NOT_SET_UP };
        const failures = await Promise.all(
          targets.map((target) => sendTest(services, actor, target, language)),
        );
        return { failure: failures.find((failure) => failure) ?? null };
      },
      testRateLimit(services),
    );

    router.handleInSteps(`POST ${METHODS}/sms`, async (context) => {
      await requestCode(services, context);
      return {};
    });

    router.handleInSteps(`POST ${METHODS}/sms/confirm`, async ({ transaction, ...context }) => {
      const isRight = await transaction((db) => confirmCode({ ...context, db }, context.body.code));
      if (!isRight) throw invalid('code', 'integrations:sms.wrong-code');
      return {};
    });

    router.handle(`DELETE ${METHODS}/sms`, async (context) => {
      const { userId, name } = context.actor;
      const [removed] = await context.db
        .delete(smsNumbers)
        .where(eq(smsNumbers.userId, userId))
        .returning();
      if (removed?.number)
        await recordActivity(context, 'sms-number.removed', { id: userId, name });
      return {};
    });

    router.handle(`POST ${METHODS}/push`, async (context) => {
      await subscribe(context);
      return {};
    });

    router.handle(`DELETE ${METHODS}/push`, async ({ db, actor, query }) => {
      const isOwn = eq(pushSubscriptions.userId, actor.userId);
      await db
        .delete(pushSubscriptions)
        .where(and(isOwn, equals(pushSubscriptions.endpointHash, query.browser)));
      return {};
    });
  },
};
