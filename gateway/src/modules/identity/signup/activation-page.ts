import type { Language } from '@portal/shared-contracts/i18n';
import { accountLinks, shellLinks } from '@portal/shared-contracts/routes';
import { MAX_LINKS_AN_HOUR } from '@portal/shared-contracts/rules';
import { eq } from 'drizzle-orm';
import { html, translate } from '../../../platform';
import type { Page, PageContext } from '../../../platform';
import { accountsWhere } from '../profile/accounts';
import type { Account } from '../profile/accounts';
import { users } from '../profile/tables';
import { activate, activationLinks, mailActivation } from './applications';
import type { Application } from './applications';
import { applications } from './tables';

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
  title: translate('identity:activation.spent', language),
  status: 410,
  content: html`<p>${translate('identity:activation.spent-detail', language)}</p>
    <a href="${shellLinks.login()}">${translate('identity:activation.sign-in', language)}</a>`,
});

const expired = (language: Language): Page => ({
  title: translate('identity:activation.expired', language),
  status: 410,
  content: html`<form method="post">
    <button name="resend" value="1">${translate('identity:activation.resend', language)}</button>
  </form>`,
});

const done = ({ user, dealer }: Account, language: Language): Page => ({
  title: translate('identity:activation.done', language),
  content: html`<p>${translate('identity:activation.your-tpp', language)}</p>
    <h2>${dealer.tppNumber}</h2>
    <a href="${accountLinks.loginAs(dealer.tppNumber, user.username)}"
      >${translate('identity:activation.sign-in', language)}</a
    >`,
});

/** The second half of a double click gets the same page as the first. */
async function justActivated(context: PageContext): Promise<Page | undefined> {
  const id = await activationLinks.justUsed(context, context.input.token);
  const [account] = id ? await accountsWhere(context.db, eq(users.id, id)) : [];
  return account && done(account, context.language);
}

async function resend(context: PageContext, application: Application): Promise<Page> {
  const { language } = context;
  if (await mailActivation(context, application))
    return { title: translate('identity:activation.resent', language) };
  return {
    title: translate('identity:activation.not-resent', language),
    status: 429,
    content: html`<p>
      ${translate('identity:activation.not-resent-detail', language, { max: MAX_LINKS_AN_HOUR })}
    </p>`,
  };
}

export const activationPage = {
  async show(context: PageContext): Promise<Page> {
    const { language } = context;
    const [application, isValid] = await readLink(context);
    if (!application) return spent(language);
    if (!isValid) return expired(language);
    const values = { business: application.businessName, email: application.email };
    return {
      title: translate('identity:activation.title', language),
      content: html`<p>${translate('identity:activation.intro', language, values)}</p>
        <form method="post">
          <button>${translate('identity:activation.activate', language)}</button>
        </form>`,
    };
  },

  async act(context: PageContext): Promise<Page> {
    const { language, input } = context;
    const [application] = await readLink(context);
    if (!application) return (await justActivated(context)) ?? spent(language);
    if (input.resend) return resend(context, application);
    if (!(await activationLinks.use(context, input.token)))
      return (await justActivated(context)) ?? expired(language);

    const account = await activate(context, application);
    return account ? done(account, language) : spent(language);
  },
};
