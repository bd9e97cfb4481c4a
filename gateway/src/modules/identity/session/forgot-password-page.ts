import type { Language } from '@portal/shared-contracts/i18n';
import { links } from '@portal/shared-contracts/routes';
import { email } from '@portal/shared-contracts/schema';
import { and, eq } from 'drizzle-orm';
import { html, say, sendMail, words } from '../../../platform';
import type { Page, PageContext } from '../../../platform';
import { accountsWhere } from '../profile/accounts';
import type { Account } from '../profile/accounts';
import { users } from '../profile/tables';
import { resendInvitations } from '../team/invitations';
import { resetLinks } from './reset-links';

const wordings = {
  title: words('Forgot your password?', '忘记密码？'),
  intro: words(
    "Enter your account's email, and we'll send you a link to choose a new one.",
    '请输入账户的邮箱，我们会发送一个用于设置新密码的链接。',
  ),
  email: words('Email', '邮箱'),
  send: words('Send the link', '发送链接'),
  back: words('Back to sign-in', '返回登录'),
  sentTitle: words('Check your email', '请查收邮件'),
  sent: words(
    'If an account has that address, a link is on its way. The email also has your TPP number and username.',
    '如果该邮箱有对应的账户，链接已在发送途中。邮件中还包含您的 TPP 编号和用户名。',
  ),
  subject: words('Reset your password', '重置您的密码'),
  mail: words(
    'Someone asked to reset the password of {{username}} at {{tpp}}. The link works once, for an hour. If it was not you, ignore this email.',
    '有人申请重置 {{tpp}} 下的账户 {{username}} 的密码。链接在一小时内有效，且只能使用一次。如果不是您本人操作，请忽略此邮件。',
  ),
  action: words('Choose a new password', '设置新密码'),
};

const backLink = (language: Language) =>
  html`<p><a href="${links.login()}">${say(wordings.back, language)}</a></p>`;

function form(language: Language, refused?: string): Page {
  return {
    title: say(wordings.title, language),
    status: refused === undefined ? 200 : 400,
    content: html`<p>${say(wordings.intro, language)}</p>
      ${refused !== undefined && html`<p role="alert">${say('validation.email', language)}</p>`}
      <form method="post">
        <label>
          ${say(wordings.email, language)}
          <input
            name="email"
            inputmode="email"
            autocomplete="email"
            value="${refused}"
            required
            autofocus
          />
        </label>
        <button>${say(wordings.send, language)}</button>
      </form>
      ${backLink(language)}`,
  };
}

async function mailResetLink(context: PageContext, { user, dealer }: Account): Promise<void> {
  if (await resetLinks.isFlooded(context, user.id)) return;
  const language = user.lang ?? context.language;
  const token = await resetLinks.issue(context, user.id);
  await sendMail(context, {
    to: user.email,
    language,
    dealerId: dealer.id,
    subject: say(wordings.subject, language),
    paragraphs: [say(wordings.mail, language, { username: user.username, tpp: dealer.tppNumber })],
    action: {
      label: say(wordings.action, language),
      path: `/pages/reset-password?token=${token}&lang=${language}`,
    },
  });
}

export const forgotPasswordPage = {
  show: ({ config, language }: PageContext) =>
    Promise.resolve(
      config.FORGOT_PASSWORD_URL ? { redirect: config.FORGOT_PASSWORD_URL } : form(language),
    ),

  /** Answers alike whether or not the address is known. */
  async act(context: PageContext): Promise<Page> {
    const { db, input, language } = context;
    const { data: address } = email.safeParse(input.email);
    if (!address) return form(language, input.email ?? '');

    const active = and(eq(users.email, address), eq(users.status, 'active'));
    for (const account of await accountsWhere(db, active)) await mailResetLink(context, account);
    await resendInvitations(context, address);
    return {
      title: say(wordings.sentTitle, language),
      content: html`<p>${say(wordings.sent, language)}</p>
        ${backLink(language)}`,
    };
  },
};
