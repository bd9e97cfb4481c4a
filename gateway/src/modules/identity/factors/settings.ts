import { eq, not, sql } from 'drizzle-orm';
import { found, recordActivity, refusal } from '../../../platform';
import type { AuthoredContext, Db, RequestContext, Router } from '../../../platform';
import { unlinkAccount } from '../company/accounts';
import { actingOnTeamOf } from '../operator/acting';
import { dealers, users } from '../profile/tables';
import { endTeamSessions } from '../session/session-list';
import { endSessions, isIdle } from '../session/sessions';
import { sessions } from '../session/tables';
import { readMember } from '../team/member-list';
import { lockMember, lockTeam } from '../team/members';
import { noteFactorChange } from './enrolment';
import { hasSecondFactor, ownsSecondFactor, removeAllFactors } from './holders';

export const needsOwnFactor = refusal({
  status: 409,
  code: 'no_second_factor',
  wording: 'identity:factors.add-one-first',
});
const notOneself = refusal({
  status: 409,
  code: 'own_account',
  wording: 'identity:factors.not-oneself',
});

const readSettings = async (db: Db) =>
  found(
    await db
      .select({
        requires_second_factor: dealers.requiresSecondFactor,
        idle_minutes: dealers.idleMinutes,
      })
      .from(dealers),
  );

async function changeSettings(
  context: RequestContext<'PATCH /cf/v1/dealer-management/security_settings'>,
) {
  const { db, now, actor, body } = context;
  const dealer = await lockTeam(context);
  const {
    requires_second_factor: requiresSecondFactor = dealer.requiresSecondFactor,
    idle_minutes: idleMinutes = dealer.idleMinutes,
  } = body;

  if (idleMinutes !== dealer.idleMinutes) {
    // Or a longer limit would bring them back.
    await endTeamSessions(context, isIdle(now.toISOString()));
    await recordActivity(context, 'security.idle-limit-changed', dealer);
  }
  if (requiresSecondFactor && !dealer.requiresSecondFactor) {
    if (!(await hasSecondFactor(db, actor.userId))) throw needsOwnFactor();
    await endTeamSessions(
      context,
      not(ownsSecondFactor(sql`coalesce(${sessions.staffId}, ${users.id})`)),
    );
    await recordActivity(context, 'security.factor-required', dealer);
  }
  if (!requiresSecondFactor && dealer.requiresSecondFactor)
    await recordActivity(context, 'security.factor-optional', dealer);

  await db
    .update(dealers)
    .set({ requiresSecondFactor, idleMinutes })
    .where(eq(dealers.id, dealer.id));
  return readSettings(db);
}

/** For someone who has lost their phone, or whose account at the company's provider was made anew. */
async function resetSignIn(context: AuthoredContext, userId: string) {
  const { db } = context;
  const user = await lockMember(context, userId);
  if ('userId' in context.actor && context.actor.userId === user.id) throw notOneself();
  await removeAllFactors(db, user.id);
  await unlinkAccount(db, user.id);
  await endSessions(db, user);
  await noteFactorChange(context, 'user.sign-in-reset', user);
  return readMember(db, user.id);
}

export function handleSecuritySettings(router: Router): void {
  router.handle('GET /cf/v1/dealer-management/security_settings', ({ db }) => readSettings(db));
  router.handle('PATCH /cf/v1/dealer-management/security_settings', changeSettings);
  router.handle('POST /cf/v1/dealer-management/technicians/{id}/reset_sign_in', (context) =>
    resetSignIn(context, context.params.id),
  );
  router.handle('POST /platform/v1/users/{id}/reset_sign_in', async ({ params, ...context }) =>
    resetSignIn(await actingOnTeamOf(context, params.id), params.id),
  );
}
