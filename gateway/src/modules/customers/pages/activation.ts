import { html, translate } from '../../../platform';
import type { Page, PageContext } from '../../../platform';
import { activate } from '../accounts/installation';
import type { CustomerRecord } from '../accounts/records';
import { freshLinkPage } from './fresh-link';
import { activationLink, homeLink } from './mails';
import { CUSTOMER_PAGES, withToken } from './paths';
import { form, pageFor } from './visit';
import type { Visit } from './visit';

export const activationPage = {
  show(visit: Visit): Page {
    const { text } = visit;
    return pageFor(
      visit,
      'customers:activation.title',
      form(
        html`<p>${text('customers:activation.intro')}</p>
          <label>
            <input type="checkbox" name="consent" value="yes" />
            <strong>${text('customers:activation.consent')}</strong>
          </label>
          <p>
            <small
              >${text('customers:terms.monitoring')}
              ${text('customers:activation.change-later')}</small
            >
          </p>
          <button>${text('customers:activation.activate')}</button>`,
      ),
    );
  },

  async act(visit: Visit): Promise<Page | { redirect: string }> {
    const { customer, input, isRepeat } = visit;
    const consents = input.consent === 'yes';
    // Another answer than the first is no double click, and mustn't look accepted.
    if (isRepeat && consents !== customer.monitoringConsent)
      return spentActivationPage(visit, customer);
    if (!isRepeat) {
      await activationLink.use(visit, visit.token);
      await activate(visit, customer, consents);
    }
    const token = await homeLink.issue(visit, visit.customer.id);
    return { redirect: `${withToken(CUSTOMER_PAGES.home, token)}&done=activated` };
  },
};

/** Someone who follows the link again after activating is told so, and sees no error. */
export function spentActivationPage(context: PageContext, customer?: CustomerRecord): Page {
  if (customer?.stage !== 'complete') return freshLinkPage(context);
  const language = customer.lang;
  return {
    language,
    title: translate('customers:activation.already-active', language),
    content: html`<p>
      <a href="${CUSTOMER_PAGES.home}">${translate('customers:activation.get-link', language)}</a>
    </p>`,
  };
}
