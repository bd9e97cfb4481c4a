import { gatewayPageLinks } from '@portal/shared-contracts/routes';
import { eq } from 'drizzle-orm';
import { found, recordActivity, refusal, sendMail, translate } from '../../../platform';
import type { Context, StepsContext } from '../../../platform';
import { hasSecondFactor } from '../factors/holders';
import { accountsWhere, loginNameOf } from '../profile/accounts';
import type { Account } from '../profile/accounts';
import { users } from '../profile/tables';
import { judgePassword } from './credentials';
import { forgetFailures } from './lockout';
import { hashPassword } from './passwords';
import { resetLinks } from './reset-links';
import { endSessions } from './sessions';

// Not 401, which would sign the tab out.
export const wrongPassword = (field: string) =>
  refusal({
    status: 400,
    code: 'wrong_password',
    field,
    wording: 'identity:change-password.wrong-password',
  });

/** Stores a new password, ends whatever the old one allowed, and tells the user. */
export async function replacePassword(
  context: Context,
  account: Account,
  passwordHash: string,
  keptSessionId?: string,
): Promise<void> {
  const { user, dealer } = account;
  await context.db.update(users).set({ passwordHash }).where(eq(users.id, user.id));
  await endSessions(context.db, user, keptSessionId);
  await resetLinks.revoke(context, user.id);
  // Or whoever reads the user's mail could guess at codes without end.
  if (!(await hasSecondFactor(context.db, user.id)))
    await forgetFailures(context.db, loginNameOf(account));

  const language = user.lang ?? user.mailLang;
  await sendMail(context, {
    isForSignIn: true,
    to: user.email,
    language,
    dealerId: dealer.id,
    subject: translate('identity:change-password.mail.subject', language),
    paragraphs: [
      translate('identity:change-password.mail.text', language, {
        username: user.username,
        tpp: dealer.tppNumber,
      }),
    ],
    action: {
      label: translate('identity:change-password.mail.button', language),
      path: gatewayPageLinks.forgotPassword(language),
    },
  });
}

export async function changePassword(
  context: StepsContext<'POST /api/v1/user/auth/change_password'>,
): Promise<Record<string, never>> {
  const { actor, body, transaction } = context;
  const account = found(await transaction((db) => accountsWhere(db, eq(users.id, actor.userId))));
  // Guesses count as they do at sign-in, or an unattended tab could try without limit.
  await judgePassword(
    context,
    loginNameOf(account),
    account.user,
    body.old_password,
    wrongPassword('old_password'),
  );
  const passwordHash = await hashPassword(body.new_password);

  await transaction(async (db) => {
    const inTransaction = { ...context, db };
    await replacePassword(inTransaction, account, passwordHash, actor.sessionId);
    await recordActivity(inTransaction, 'password.changed', { id: actor.userId, name: actor.name });
  });
  return {};
}
