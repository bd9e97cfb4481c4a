import { links } from '@portal/shared-contracts/routes';
import { eq } from 'drizzle-orm';
import { found, recordActivity, refusal, say, sendMail, words } from '../../../platform';
import type { Context, StepsContext } from '../../../platform';
import { accountsWhere, loginNameOf } from '../profile/accounts';
import type { Account } from '../profile/accounts';
import { users } from '../profile/tables';
import { judgePassword } from './credentials';
import { forgetFailures } from './lockout';
import { hashPassword } from './passwords';
import { resetLinks } from './reset-links';
import { endSessions } from './sessions';

// Not 401, which would sign the tab out.
const wrongPassword = refusal({
  status: 400,
  code: 'wrong_password',
  field: 'old_password',
  wording: words('This is not your current password', '当前密码不正确'),
});

const notice = {
  subject: words('Your password was changed', '您的密码已修改'),
  text: words(
    'The password of {{username}} at {{tpp}} has just been changed. If that was not you, reset it now and tell your admin.',
    '{{tpp}} 下的账户 {{username}} 的密码刚刚已被修改。如果不是您本人操作，请立即重置密码并告知管理员。',
  ),
  action: words('Reset my password', '重置密码'),
};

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
  await forgetFailures(context.db, loginNameOf(account));

  const language = user.lang ?? user.mailLang;
  await sendMail(context, {
    to: user.email,
    language,
    dealerId: dealer.id,
    subject: say(notice.subject, language),
    paragraphs: [say(notice.text, language, { username: user.username, tpp: dealer.tppNumber })],
    action: {
      label: say(notice.action, language),
      path: links.forgotPassword(language),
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
    wrongPassword,
  );
  const passwordHash = await hashPassword(body.new_password);

  await transaction(async (db) => {
    const acting = { ...context, db };
    await replacePassword(acting, account, passwordHash, actor.sessionId);
    await recordActivity(acting, 'password.changed', { id: actor.userId, name: actor.name });
  });
  return {};
}
