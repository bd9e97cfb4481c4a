import type { Language } from '@portal/shared-contracts/i18n';
import { links } from '@portal/shared-contracts/routes';
import { eq } from 'drizzle-orm';
import { html, say, words } from '../../../platform';
import type { Page, PageContext } from '../../../platform';
import { activate, activationLinks, mailActivation } from './applications';
import type { Application } from './applications';
import { applications } from './tables';

const wordings = {
  title: words('Activate your partner account', '激活您的合作伙伴账户'),
  intro: words(
    'This makes {{business}} a Kestrel partner, with {{email}} as its admin, and uses up the master license key.',
    '激活后，{{business}} 将成为 Kestrel 合作伙伴，管理员为 {{email}}，主许可证密钥随即失效。',
  ),
  activate: words('Activate', '激活'),
  expired: words('This link has expired', '此链接已过期'),
  resend: words('Send me a new link', '重新发送链接'),
  resent: words('A new link is on its way', '新链接已在发送途中'),
  spent: words("This link can't be used", '此链接无法使用'),
  spentHint: words(
    'It has been used or replaced, or its master license key is no longer valid. If you have activated, your TPP number is in our welcome email.',
    '链接已被使用或替换，或其主许可证密钥已失效。如果您已激活，可在欢迎邮件中找到 TPP 编号。',
  ),
  done: words('Your account is active', '您的账户已激活'),
  tpp: words(
    'Your TPP number, which we have also emailed you:',
    '您的 TPP 编号如下（已同时发送到您的邮箱）：',
  ),
  signIn: words('Sign in', '登录'),
};

async function readLink(
  context: PageContext,
): Promise<[Application | undefined, isValid: boolean]> {
  const link = await activationLinks.read(context, context.input.token);
  const [application] = link
    ? await context.db.select().from(applications).where(eq(applications.id, link.subjectId))
    : [];
  return [application, link?.state === 'valid'];
}

const spent = (language: Language): Page => ({
  title: say(wordings.spent, language),
  status: 410,
  content: html`<p>${say(wordings.spentHint, language)}</p>
    <a href="${links.login()}">${say(wordings.signIn, language)}</a>`,
});

const expired = (language: Language): Page => ({
  title: say(wordings.expired, language),
  status: 410,
  content: html`<form method="post">
    <button name="resend" value="1">${say(wordings.resend, language)}</button>
  </form>`,
});

export const activationPage = {
  async show(context: PageContext): Promise<Page> {
    const { language } = context;
    const [application, isValid] = await readLink(context);
    if (!application) return spent(language);
    if (!isValid) return expired(language);
    const values = { business: application.businessName, email: application.email };
    return {
      title: say(wordings.title, language),
      content: html`<p>${say(wordings.intro, language, values)}</p>
        <form method="post"><button>${say(wordings.activate, language)}</button></form>`,
    };
  },

  async act(context: PageContext): Promise<Page> {
    const { language, input } = context;
    const [application] = await readLink(context);
    if (!application) return spent(language);
    if (input.resend) {
      await mailActivation(context, application);
      return { title: say(wordings.resent, language) };
    }
    if (!(await activationLinks.use(context, input.token))) return expired(language);

    const account = await activate(context, application);
    if (!account) return spent(language);
    const { tppNumber } = account.dealer;
    return {
      title: say(wordings.done, language),
      content: html`<p>${say(wordings.tpp, language)}</p>
        <h2>${tppNumber}</h2>
        <a href="${links.loginAs(tppNumber, account.user.username)}"
          >${say(wordings.signIn, language)}</a
        >`,
    };
  },
};
