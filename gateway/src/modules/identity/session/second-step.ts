import type { Proof } from '@portal/shared-contracts/security';
import { eq } from 'drizzle-orm';
import { found, recordActivity, refusal, unscoped } from '../../../platform';
import type { Router, StepsContext } from '../../../platform';
import { spendCode } from '../factors/codes';
import { addFactor, prepareFactor, wrongCode } from '../factors/enrolment';
import { hasSecondFactor, loginNameOfHolder, ownerOf } from '../factors/holders';
import type { Holder } from '../factors/holders';
import { passkeyRequestOptions, unknownPasskey, checkPasskey } from '../factors/passkeys';
import { accountsWhere, asAuthor, asTarget, loginNameOf } from '../profile/accounts';
import { users } from '../profile/tables';
import { wrongPassword } from './change-password';
import type { SignInContext } from './cookies';
import { judgePassword, locked } from './credentials';
import { recordAttempt } from './lockout';
import { endSessions } from './sessions';
import { findPendingSignIn, finishSignIn, forgetPendingSignIn } from './sign-in';
import { sessions } from './tables';

const hasFactorNow = refusal({
  status: 409,
  code: 'sign_in_expired',
  wording: 'identity:second-step.expired',
});

/** Uses up the code or the signature, and counts the attempt towards the lockout. Nothing if it is wrong. */
async function judgeFactor(context: SignInContext, holder: Holder, { code, passkey }: Proof) {
  const { db, now, request } = context;
  const { user, staffMember } = holder;
  const { id } = ownerOf(holder);
  const used = passkey
    ? (await checkPasskey(context, passkey, id)) && 'passkey'
    : await spendCode(context, id, code ?? '');

  const attempt = { loginName: loginNameOfHolder(holder), address: request.ip, succeeded: !!used };
  // This undoes the transaction, so a right code isn't spent.
  if ((await recordAttempt(db, attempt, now)).locked) throw locked();
  if (!staffMember && (!used || used === 'recovery-code')) {
    const action = used ? 'recovery-code.used' : 'sign-in.wrong-factor';
    await recordActivity({ ...context, actor: asAuthor(user) }, action, asTarget(user));
  }
  return used;
}

const wrongFactor = ({ passkey }: Proof) => (passkey ? unknownPasskey() : wrongCode());

async function takeProof(context: StepsContext<'POST /auth/proof'>) {
  const { actor, body, now, transaction } = context;
  const account = found(await transaction((db) => accountsWhere(db, eq(users.id, actor.userId))));
  if (await transaction((db) => hasSecondFactor(db, actor.userId))) {
    const used = await transaction((db) =>
      unscoped(db, () => judgeFactor({ ...context, db }, account, body)),
    );
    if (!used) throw wrongFactor(body);
  } else {
    const password = body.password ?? '';
    await judgePassword(
      context,
      loginNameOf(account),
      account.user,
      password,
      wrongPassword('password'),
    );
  }
  await transaction((db) =>
    unscoped(db, () =>
      db.update(sessions).set({ provedAt: now }).where(eq(sessions.id, actor.sessionId)),
    ),
  );
  return {};
}

/** A password alone must never add a factor beside one that exists. */
async function findSignInWithoutFactor(context: SignInContext) {
  const signIn = await findPendingSignIn(context);
  if (await hasSecondFactor(context.db, ownerOf(signIn).id)) throw hasFactorNow();
  return signIn;
}

export function handleSecondStep(router: Router): void {
  router.handleInSteps('POST /auth/proof', takeProof);

  router.handleInSteps('POST /auth/second_step', async ({ transaction, body, ...context }) => {
    const grant = await transaction(async (db) => {
      const inTransaction = { ...context, db };
      const signIn = await findPendingSignIn(inTransaction);
      const used = await judgeFactor(inTransaction, signIn, body);
      if (!used) return undefined;
      const usedRecoveryCode = used === 'recovery-code';
      const finished = await finishSignIn(inTransaction, signIn, { usedRecoveryCode });
      await forgetPendingSignIn(inTransaction);
      return finished;
    });
    if (!grant) throw wrongFactor(body);
    return grant;
  });

  router.handle('POST /auth/second_step/setup', async (context) =>
    prepareFactor(context, await findSignInWithoutFactor(context)),
  );

  router.handle('POST /auth/second_step/factor', async (context) => {
    const signIn = await findSignInWithoutFactor(context);
    const recoveryCodes = await addFactor(context, signIn, context.body);
    // None were given if a factor came between.
    if (recoveryCodes.length === 0) throw hasFactorNow();
    if (!signIn.staffMember) await endSessions(context.db, signIn.user);
    const grant = await finishSignIn(context, signIn);
    await forgetPendingSignIn(context);
    return { ...grant, recovery_codes: recoveryCodes };
  });

  router.handle('POST /auth/passkey/options', async (context) => ({
    options: await passkeyRequestOptions(context),
  }));

  router.handle('POST /auth/passkey', async (context) => {
    const ownerId = await checkPasskey(context, context.body.passkey);
    const [account] = ownerId ? await accountsWhere(context.db, eq(users.id, ownerId)) : [];
    if (!account) throw unknownPasskey();
    return finishSignIn(context, { ...account, method: 'passkey' });
  });
}
