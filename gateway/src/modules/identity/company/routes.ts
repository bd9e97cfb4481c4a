import { cleanCode } from '@portal/shared-contracts/rules';
import { and, eq, isNull, ne } from 'drizzle-orm';
import { found, recordActivity, refusal, seal, sealedColumns } from '../../../platform';
import type {
  AuthoredContext,
  DealerContext,
  Feature,
  Reply,
  StepsContext,
} from '../../../platform';
import { hasSecondFactor } from '../factors/holders';
import { actingOn, findDealer } from '../operator/acting';
import { users } from '../profile/tables';
import { endTeamSessions } from '../session/session-list';
import { sessions } from '../session/tables';
import { lockTeam } from '../team/members';
import { findProvider, hasSameEmail, linkAccount, unlinkAccount } from './accounts';
import { discoverIssuer, redirectUri } from './provider';
import { handleCompanySignIn, sendToProvider, takeAnswer } from './sign-in';
import { companyProviders } from './tables';

const notTested = refusal({
  status: 409,
  code: 'provider_not_tested',
  wording: 'identity:company.not-tested',
});
const noWayBack = refusal({
  status: 409,
  code: 'no_second_factor',
  wording: 'identity:company.no-way-back',
});
const otherAccount = refusal({
  status: 409,
  code: 'company_account_differs',
  wording: 'identity:company.other-account',
});

async function describe({
  db,
  config,
  actor,
}: DealerContext): Promise<Reply<'GET /cf/v1/dealer-management/company_sign_in'>> {
  const provider = await findProvider(db, actor.dealerId);
  return {
    redirect_uri: redirectUri(config),
    provider: provider
      ? {
          issuer: provider.issuer,
          client_id: provider.clientId,
          tested_at: provider.testedAt,
          is_required: provider.isRequired,
        }
      : null,
  };
}

async function saveProvider(context: StepsContext<'PUT /cf/v1/dealer-management/company_sign_in'>) {
  const { body, config, now, actor } = context;
  const client = {
    clientId: cleanCode(body.client_id),
    sealedSecret: await seal(config, { secret: body.client_secret }),
  };
  const issuer = await discoverIssuer(config, { ...client, issuer: cleanCode(body.issuer) });

  return context.transaction(async (db) => {
    const inTransaction = { ...context, db };
    await lockTeam(inTransaction);
    const before = await findProvider(db, actor.dealerId);
    // A subject means something only to one issuer, and at Entra ID only to one client. The links go too.
    if (before?.issuer !== issuer || before.clientId !== client.clientId)
      await db.delete(companyProviders);
    const saved = { ...client, issuer, savedAt: now, testedAt: null, isRequired: false };
    await db
      .insert(companyProviders)
      .values({ ...saved, dealerId: actor.dealerId })
      .onConflictDoUpdate({ target: companyProviders.dealerId, set: saved });
    await recordActivity(inTransaction, 'company.saved', { name: issuer });
    return describe(inTransaction);
  });
}

async function finishTest(
  context: StepsContext<'POST /cf/v1/dealer-management/company_sign_in/test_result'>,
) {
  const { actor, body, now } = context;
  const { provider, identity } = await takeAnswer(context, body.query, actor.userId);
  return context.transaction(async (db) => {
    const inTransaction = { ...context, db };
    const user = found(await db.select().from(users).where(eq(users.id, actor.userId)));
    await unlinkAccount(db, user.id);
    if (!hasSameEmail(identity, user) || !(await linkAccount(inTransaction, user, identity)))
      throw otherAccount({ email: identity.emails[0] ?? identity.subject, own: user.email });
    await db
      .update(companyProviders)
      .set({ testedAt: now })
      .where(eq(companyProviders.savedAt, provider.savedAt));
    return describe(inTransaction);
  });
}

async function setRequired(context: AuthoredContext, isRequired: boolean): Promise<void> {
  const changed = await context.db
    .update(companyProviders)
    .set({ isRequired })
    .where(
      and(
        eq(companyProviders.dealerId, context.actor.dealerId),
        ne(companyProviders.isRequired, isRequired),
      ),
    )
    .returning({ name: companyProviders.issuer });
  await recordActivity(context, isRequired ? 'company.required' : 'company.optional', changed);
}

export const companyFeature: Feature = {
  register: () => sealedColumns.add(companyProviders.sealedSecret),

  routes(router) {
    handleCompanySignIn(router);
    router.handle('GET /cf/v1/dealer-management/company_sign_in', describe);
    router.handleInSteps('PUT /cf/v1/dealer-management/company_sign_in', saveProvider);
    router.handleInSteps('POST /cf/v1/dealer-management/company_sign_in/test_result', finishTest);

    router.handle('DELETE /cf/v1/dealer-management/company_sign_in', async (context) => {
      const removed = await context.db
        .delete(companyProviders)
        .returning({ name: companyProviders.issuer });
      await recordActivity(context, 'company.removed', removed);
      return describe(context);
    });

    router.handleInSteps('POST /cf/v1/dealer-management/company_sign_in/test', async (context) => {
      const provider = found(await context.transaction((db) => db.select().from(companyProviders)));
      return sendToProvider(context, provider, context.actor.userId);
    });

    router.handle('PUT /cf/v1/dealer-management/company_sign_in/required', async (context) => {
      const { db, actor, body } = context;
      await lockTeam(context);
      if (body.enabled) {
        if (!(await findProvider(db, actor.dealerId))?.testedAt) throw notTested();
        if (!(await hasSecondFactor(db, actor.userId))) throw noWayBack();
        await endTeamSessions(
          context,
          and(
            ne(sessions.method, 'company'),
            ne(sessions.id, actor.sessionId),
            isNull(sessions.staffId),
          ),
        );
      }
      await setRequired(context, body.enabled);
      return describe(context);
    });

    router.handle('DELETE /platform/v1/dealers/{tpp}/company_sign_in/required', async (context) => {
      const dealer = await findDealer(context.db, context.params.tpp);
      await setRequired(actingOn(context, dealer.id), false);
      return {};
    });
  },
};
