import { html, say, words } from '../../../platform';
import type { Page, PageContext } from '../../../platform';
import { activate } from '../accounts/installation';
import { findCustomer } from '../accounts/records';
import { freshLinkPage } from './fresh-link';
import { activationLink, homeLink } from './mails';
import { CUSTOMER_PAGES, withToken } from './paths';
import { ACCESS_TERMS } from './terms';
import { form, pageFor } from './visit';
import type { Visit } from './visit';

const wordings = {
  title: words('Activate {{customer}}', '激活 {{customer}}'),
  intro: words(
    "{{dealer}} has installed your system. When you activate it, their installer's access ends, and you decide what they can still do.",
    '{{dealer}} 已为您安装好系统。激活后，其安装人员权限即告结束，之后他们能做什么由您决定。',
  ),
  consent: words(
    'Allow {{dealer}} to monitor the health of my system',
    '允许 {{dealer}} 监控我系统的健康状况',
  ),
  later: words('You can change this at any time.', '您可以随时更改此设置。'),
  active: words('This account is already active', '此账户已激活'),
  manage: words('Get a link to your account', '获取账户链接'),
  activate: words('Activate account', '激活账户'),
};

export const activationPage = {
  show(visit: Visit): Page {
    const { text } = visit;
    return pageFor(
      visit,
      wordings.title,
      form(
        html`<p>${text(wordings.intro)}</p>
          <label>
            <input type="checkbox" name="consent" value="yes" />
            <strong>${text(wordings.consent)}</strong>
          </label>
          <p><small>${text(ACCESS_TERMS.monitoring)} ${text(wordings.later)}</small></p>
          <button>${text(wordings.activate)}</button>`,
      ),
    );
  },

  async act(visit: Visit): Promise<{ redirect: string }> {
    await activate(visit, visit.customer, visit.input.consent === 'yes');
    const token = await homeLink.issue(visit, visit.customer.id);
    return { redirect: `${withToken(CUSTOMER_PAGES.home, token)}&done=activated` };
  },
};

/** A second click, or the mail opened again later, is no failure. */
export async function spentActivationPage(context: PageContext): Promise<Page> {
  const link = await activationLink.read(context, context.input.token);
  const customer = link && (await findCustomer(context, link.subjectId));
  if (customer?.stage !== 'complete') return freshLinkPage(context);
  const language = customer.lang;
  return {
    language,
    title: say(wordings.active, language),
    content: html`<p><a href="${CUSTOMER_PAGES.home}">${say(wordings.manage, language)}</a></p>`,
  };
}
