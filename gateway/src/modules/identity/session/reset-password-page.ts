import type { Language, MessageKey } from '@portal/shared-contracts/i18n';
import { links } from '@portal/shared-contracts/routes';
import {
  PASSWORD_MAX_LENGTH,
  PASSWORD_RULES,
  passwordProblem,
} from '@portal/shared-contracts/rules';
import { and, eq } from 'drizzle-orm';
import { html, recordActivity, say, words } from '../../../platform';
import type { Page, PageContext } from '../../../platform';
import { accountsWhere, asAuthor, asTarget } from '../profile/accounts';
import type { Account } from '../profile/accounts';
import { users } from '../profile/tables';
import { replacePassword } from './change-password';
import { hashPassword } from './passwords';
import { resetLinks } from './reset-links';

const wordings = {
  title: words('Choose a new password', '设置新密码'),
  account: words('For {{username}} at {{tpp}}.', '账户：{{tpp}} 下的 {{username}}。'),
  password: words('New password', '新密码'),
  confirm: words('Confirm new password', '确认新密码'),
  save: words('Save the password', '保存密码'),
  spent: words('This link has expired or been used', '此链接已过期或已被使用'),
  again: words('Ask for a new link', '申请新链接'),
  done: words('Your password is changed', '密码已修改'),
  signedOut: words('You have been signed out everywhere.', '您已在所有设备上退出登录。'),
  signIn: words('Sign in', '登录'),
};

async function accountOfLink(context: PageContext): Promise<Account | undefined> {
  const link = await resetLinks.read(context, context.input.token);
  if (link?.state !== 'valid') return undefined;
  const active = and(eq(users.id, link.subjectId), eq(users.status, 'active'));
  return (await accountsWhere(context.db, active))[0];
}

const spent = (language: Language): Page => ({
  title: say(wordings.spent, language),
  status: 410,
  content: html`<a href="${links.forgotPassword(language)}">${say(wordings.again, language)}</a>`,
});

function form({ user, dealer }: Account, language: Language, problem?: MessageKey): Page {
  const field = (name: 'password' | 'confirm') =>
    html`<label>
      ${say(wordings[name], language)}
      <input name="${name}" type="password" autocomplete="new-password" required />
    </label>`;
  return {
    title: say(wordings.title, language),
    status: problem ? 400 : 200,
    content: html`<p>
        ${say(wordings.account, language, { username: user.username, tpp: dealer.tppNumber })}
      </p>
      ${problem && html`<p role="alert">${say(problem, language, { max: PASSWORD_MAX_LENGTH })}</p>`}
      <form method="post">
        ${field('password')}
        <ul>
          ${PASSWORD_RULES.map(({ message }) => html`<li><small>${say(message, language)}</small></li>`)}
        </ul>
        ${field('confirm')}
        <button>${say(wordings.save, language)}</button>
      </form>`,
  };
}

function problemOf(password: string, confirmation: unknown): MessageKey | undefined {
  if (password.length > PASSWORD_MAX_LENGTH) return 'validation.too-long';
  return (
    passwordProblem(password) ?? (password === confirmation ? undefined : 'password.new-mismatch')
  );
}

export const resetPasswordPage = {
  async show(context: PageContext): Promise<Page> {
    const account = await accountOfLink(context);
    return account ? form(account, context.language) : spent(context.language);
  },

  async act(context: PageContext): Promise<Page> {
    const { input, language } = context;
    const account = await accountOfLink(context);
    if (!account) return spent(language);
    const password = input.password ?? '';
    const problem = problemOf(password, input.confirm);
    if (problem) return form(account, language, problem);
    if (!(await resetLinks.use(context, input.token))) return spent(language);

    const { user, dealer } = account;
    await replacePassword(context, account, await hashPassword(password));
    await recordActivity({ ...context, actor: asAuthor(user) }, 'password.reset', asTarget(user));
    return {
      title: say(wordings.done, language),
      content: html`<p>${say(wordings.signedOut, language)}</p>
        <a href="${links.loginAs(dealer.tppNumber, user.username)}"
          >${say(wordings.signIn, language)}</a
        >`,
    };
  },
};
