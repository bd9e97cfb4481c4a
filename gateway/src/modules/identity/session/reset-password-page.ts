import type { Language, MessageKey } from '@portal/shared-contracts/i18n';
import { accountLinks, gatewayPageLinks } from '@portal/shared-contracts/routes';
import {
  PASSWORD_MAX_LENGTH,
  PASSWORD_RULES,
  passwordProblem,
} from '@portal/shared-contracts/rules';
import { and, eq } from 'drizzle-orm';
import { html, recordActivity, translate } from '../../../platform';
import type { Page, PageContext } from '../../../platform';
import { accountsWhere, asAuthor, asTarget } from '../profile/accounts';
import type { Account } from '../profile/accounts';
import { users } from '../profile/tables';
import { replacePassword } from './change-password';
import { hashPassword, passwordMatches } from './passwords';
import { resetLinks } from './reset-links';

async function accountOfLink(context: PageContext): Promise<Account | undefined> {
  const link = await resetLinks.read(context, context.input.token);
  if (link?.state !== 'valid') return undefined;
  const active = and(eq(users.id, link.subjectId), eq(users.status, 'active'));
  return (await accountsWhere(context.db, active))[0];
}

const spent = (language: Language): Page => ({
  title: translate('identity:reset-password.spent', language),
  status: 410,
  content: html`<a href="${gatewayPageLinks.forgotPassword(language)}"
    >${translate('identity:reset-password.ask-again', language)}</a
  >`,
});

const done = ({ user, dealer }: Account, language: Language): Page => ({
  title: translate('identity:reset-password.done', language),
  content: html`<p>${translate('identity:reset-password.signed-out', language)}</p>
    <a href="${accountLinks.loginAs(dealer.tppNumber, user.username)}"
      >${translate('identity:reset-password.sign-in', language)}</a
    >`,
});

/** The second half of a double click finds the link used, and its own password saved. */
async function doneOrSpent(context: PageContext): Promise<Page> {
  const { db, input, language } = context;
  const userId = await resetLinks.justUsed(context, input.token);
  const [account] = userId ? await accountsWhere(db, eq(users.id, userId)) : [];
  return account && (await passwordMatches(account.user.passwordHash, input.password ?? ''))
    ? done(account, language)
    : spent(language);
}

function form({ user, dealer }: Account, language: Language, problem?: MessageKey): Page {
  const field = (name: 'password' | 'confirm') =>
    html`<label>
      ${translate(`identity:reset-password.field.${name}`, language)}
      <input name="${name}" type="password" autocomplete="new-password" required />
    </label>`;
  return {
    title: translate('identity:reset-password.title', language),
    status: problem ? 400 : 200,
    content: html`<p>
        ${translate('identity:reset-password.account', language, { username: user.username, tpp: dealer.tppNumber })}
      </p>
      ${problem && html`<p role="alert">${translate(problem, language, { max: PASSWORD_MAX_LENGTH })}</p>`}
      <form method="post">
        ${field('password')}
        <ul>
          ${PASSWORD_RULES.map(({ message }) => html`<li><small>${translate(message, language)}</small></li>`)}
        </ul>
        ${field('confirm')}
        <button>${translate('identity:reset-password.save', language)}</button>
      </form>`,
  };
}

function problemOf(password: string, confirmation: unknown): MessageKey | undefined {
  if (password.length > PASSWORD_MAX_LENGTH) return 'validation.too-long';
  const mismatch = password === confirmation ? undefined : 'password.new-mismatch';
  return passwordProblem(password) ?? mismatch;
}

export const resetPasswordPage = {
  async show(context: PageContext): Promise<Page> {
    const account = await accountOfLink(context);
    return account ? form(account, context.language) : spent(context.language);
  },

  async act(context: PageContext): Promise<Page> {
    const { input, language } = context;
    const account = await accountOfLink(context);
    if (!account) return doneOrSpent(context);
    const password = input.password ?? '';
    const problem = problemOf(password, input.confirm);
    if (problem) return form(account, language, problem);
    if (!(await resetLinks.use(context, input.token))) return doneOrSpent(context);

    const { user } = account;
    await replacePassword(context, account, await hashPassword(password));
    await recordActivity({ ...context, actor: asAuthor(user) }, 'password.reset', asTarget(user));
    return done(account, language);
  },
};
