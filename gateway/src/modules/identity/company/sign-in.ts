import { TPP_PREFIX, tppDigits } from '@portal/shared-contracts/session';
import { and, eq, inArray } from 'drizzle-orm';
import { refusal } from '../../../platform';
import type { Router, StepsContext } from '../../../platform';
import { accountsWhere } from '../profile/accounts';
import { dealers, users } from '../profile/tables';
import { assertActive } from '../session/credentials';
import { continueSignIn } from '../session/sign-in';
import { findProvider } from './accounts';
import { forgetProgress, isFor, keepProgress, readProgress } from './progress';
import { beginAtProvider, identityFrom } from './provider';
import { companyAccounts, companyProviders } from './tables';
import type { Provider } from './tables';

const notSetUp = refusal({
  status: 404,
  code: 'company_sign_in_off',
  field: 'tpp',
  wording: 'identity:company.not-set-up',
});
const tooLate = refusal({
  status: 410,
  code: 'sign_in_expired',
  wording: 'identity:second-step.expired',
});
const notLinked = refusal({
  status: 403,
  code: 'company_account_unlinked',
  wording: 'identity:company.not-linked',
});

type Steps = Omit<StepsContext<'POST /auth/company/return'>, 'actor' | 'body'>;

export async function sendToProvider(
  context: Steps,
  provider: Provider,
  testerId?: string,
): Promise<{ url: string }> {
  const { url, checks } = await beginAtProvider(context.config, provider, !!testerId);
  await keepProgress(context, provider, { checks, testerId });
  return { url };
}

/** The provider's answer, if this browser asked for it, and for the same purpose. */
export async function takeAnswer(context: Steps, query: string, testerId?: string) {
  const progress = await readProgress(context);
  if (!progress?.checks || progress.testerId !== testerId) throw tooLate();
  const provider = await context.transaction((db) => findProvider(db, progress.dealerId));
  if (!provider || !isFor(progress, provider)) throw tooLate();
  const identity = await identityFrom(context.config, provider, query, progress.checks);
  forgetProgress(context);
  return { provider, identity };
}

export function handleCompanySignIn(router: Router): void {
  router.handleInSteps('POST /auth/company', async (context) => {
    const [match] = await context.transaction((db) =>
      db
        .select({ provider: companyProviders })
        .from(companyProviders)
        .innerJoin(dealers, eq(dealers.id, companyProviders.dealerId))
        .where(eq(dealers.tppNumber, TPP_PREFIX + tppDigits(context.body.tpp))),
    );
    if (!match?.provider.testedAt) throw notSetUp();
    return sendToProvider(context, match.provider);
  });

  router.handleInSteps('POST /auth/company/return', async (context) => {
    const { provider, identity } = await takeAnswer(context, context.body.query);
    const [account] = await context.transaction((db) => {
      const linked = db
        .select({ id: companyAccounts.userId })
        .from(companyAccounts)
        .where(
          and(
            eq(companyAccounts.dealerId, provider.dealerId),
            eq(companyAccounts.subject, identity.subject),
          ),
        );
      return accountsWhere(db, inArray(users.id, linked));
    });
    if (!account) {
      await keepProgress(context, provider, { unlinked: identity });
      throw notLinked({ email: identity.emails[0] ?? identity.subject });
    }
    assertActive(account.user);
    return continueSignIn(context, { ...account, method: 'company' });
  });
}
