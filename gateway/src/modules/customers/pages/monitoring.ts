import { html } from '../../../platform';
import { setConsent } from '../access/grants';
import type { CustomerAction } from './action';
import { CUSTOMER_PAGES } from './paths';
import { form } from './visit';

export const monitoringAction: CustomerAction = {
  path: CUSTOMER_PAGES.monitoring,
  title: 'customers:monitoring.title',

  status({ customer, text }) {
    if (customer.monitoringConsent) return text('customers:monitoring.status.on');
    return text(
      customer.access === 'full'
        ? 'customers:monitoring.status.off-but-full-access'
        : 'customers:monitoring.status.off',
    );
  },

  show: ({ customer, text }) =>
    form(
      html`<p>${text('customers:terms.monitoring')}</p>
        ${
          customer.monitoringConsent
            ? html`<button name="consent" value="no">${text('customers:monitoring.stop')}</button>`
            : html`<button name="consent" value="yes">
                ${text('customers:monitoring.allow')}
              </button>`
        }`,
    ),

  async act(visit) {
    await setConsent(visit, visit.customer, visit.input.consent === 'yes');
    return undefined;
  },
};
