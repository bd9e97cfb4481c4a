import type { Language } from '@portal/shared-contracts/i18n';
import { shellLinks } from '@portal/shared-contracts/routes';
import { MAX_LINKS_AN_HOUR } from '@portal/shared-contracts/rules';
import { knownEmail } from '@portal/shared-contracts/schema';
import { and, eq } from 'drizzle-orm';
import { html, isSameEmail, sendMail, translate } from '../../../platform';
import type { Page, PageContext } from '../../../platform';
import { accountsWhere } from '../profile/accounts';
import type { Account } from '../profile/accounts';
import { users } from '../profile/tables';
import { resendInvitations } from '../team/invitations';
import { resetLinks } from './reset-links';

const backLink = (language: Language) =>
  html`<p>
    <a href="${shellLinks.login()}">${translate('identity:forgot-password.back', language)}</a>
  </p>`;

function form(language: Language, refused?: string): Page {
  return {
    title: translate('identity:forgot-password.title', language),
    status: refused === undefined ? 200 : 400,
    content: html`<p>${translate('identity:forgot-password.intro', language)}</p>
      ${refused !== undefined && html`<p role="alert">${translate('validation.email', language)}</p>`}
      <form method="post">
        <label>
          ${translate('identity:forgot-password.email', language)}
          <input
            name="email"
            inputmode="email"
            autocomplete="email"
            value="${refused}"
            required
            autofocus
          />
        </label>
        <button>${translate('identity:forgot-password.send', language)}</button>
      </form>
      ${backLink(language)}`,
  };
}

async function mailResetLink(context: PageContext, { user, dealer }: Account): Promise<void> {
  if (await resetLinks.isFlooded(context, user.id)) return;
  const language = user.lang ?? context.language;
  const token = await resetLinks.issue(context, user.id);
  await sendMail(context, {
    isForSignIn: true,
    to: user.email,
    language,
    dealerId: dealer.id,
    subject: translate('identity:forgot-password.mail.subject', language),
    paragraphs: [
      translate('identity:forgot-password.mail.text', language, {
        username: user.username,
        tpp: dealer.tppNumber,
      }),
    ],
    action: {
      label: translate('identity:forgot-password.mail.button', language),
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
    const { data: address } = knownEmail.safeParse(input.email);
    if (!address) return form(language, input.email ?? '');

    const active = and(isSameEmail(users.email, address), eq(users.status, 'active'));
    for (const account of await accountsWhere(db, active)) await mailResetLink(context, account);
    await resendInvitations(context, address);
    return {
      title: translate('identity:forgot-password.sent', language),
      content: html`<p>
          ${translate('identity:forgot-password.sent-detail', language, { max: MAX_LINKS_AN_HOUR })}
        </p>
        ${backLink(language)}`,
    };
  },
};
