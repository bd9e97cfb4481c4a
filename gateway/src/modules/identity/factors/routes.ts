import { and, eq } from 'drizzle-orm';
import { found, refusal, rotateSecrets, sealedColumns } from '../../../platform';
import type { DealerContext, Feature } from '../../../platform';
import { accountsWhere } from '../profile/accounts';
import type { Account } from '../profile/accounts';
import { users } from '../profile/tables';
import { endSessions } from '../session/sessions';
import { lockTeam } from '../team/members';
import { replaceRecoveryCodes } from './codes';
import { addFactor, noteFactorChange, prepareFactor } from './enrolment';
import { hasSecondFactor, lockFactors, removeAllFactors } from './holders';
import { handleSecuritySettings, needsOwnFactor } from './settings';
import { recoveryCodes, secondFactors } from './tables';

const lastFactor = refusal({
  status: 409,
  code: 'last_factor',
  wording: 'identity:factors.last-factor',
});

const ownAccount = async ({ db, actor }: DealerContext): Promise<Account> =>
  found(await accountsWhere(db, eq(users.id, actor.userId)));

export const factorsFeature: Feature = {
  register: () => sealedColumns.add(secondFactors.sealedSecret),

  routes(router, services) {
    handleSecuritySettings(router);
    router.handleInSteps('POST /platform/v1/secrets/rotation', () => rotateSecrets(services));

    router.handle('GET /cf/v1/dealer-management/second_factors', async (context) => {
      const { db, actor } = context;
      return {
        results: await db
          .select({
            id: secondFactors.id,
            kind: secondFactors.kind,
            name: secondFactors.name,
            created_at: secondFactors.createdAt,
            last_used_at: secondFactors.lastUsedAt,
          })
          .from(secondFactors)
          .where(eq(secondFactors.ownerId, actor.userId))
          .orderBy(secondFactors.createdAt),
        recovery_codes_left: await db.$count(
          recoveryCodes,
          eq(recoveryCodes.ownerId, actor.userId),
        ),
        is_required: (await ownAccount(context)).dealer.requiresSecondFactor,
      };
    });

    router.handle('POST /cf/v1/dealer-management/second_factors/setup', async (context) =>
      prepareFactor(context, await ownAccount(context)),
    );

    router.handle('POST /cf/v1/dealer-management/second_factors', async (context) => {
      const account = await ownAccount(context);
      const codes = await addFactor(context, account, context.body);
      // Those came in on a password alone.
      if (codes.length > 0) await endSessions(context.db, account.user, context.actor.sessionId);
      return { recovery_codes: codes };
    });

    router.handle('DELETE /cf/v1/dealer-management/second_factors/{id}', async (context) => {
      const { db, actor, params } = context;
      const { requiresSecondFactor } = await lockTeam(context);
      await lockFactors(db, actor.userId);
      const named = and(eq(secondFactors.id, params.id), eq(secondFactors.ownerId, actor.userId));
      found(await db.delete(secondFactors).where(named).returning());
      if (!(await hasSecondFactor(db, actor.userId))) {
        if (requiresSecondFactor) throw lastFactor();
        await removeAllFactors(db, actor.userId);
      }
      await noteFactorChange(context, 'factor.removed', (await ownAccount(context)).user);
      return {};
    });

    router.handle('POST /cf/v1/dealer-management/recovery_codes', async (context) => {
      const { db, actor } = context;
      await lockFactors(db, actor.userId);
      if (!(await hasSecondFactor(db, actor.userId))) throw needsOwnFactor();
      const account = await ownAccount(context);
      await noteFactorChange(context, 'recovery-code.replaced', account.user);
      return { recovery_codes: await replaceRecoveryCodes(db, account) };
    });
  },
};
