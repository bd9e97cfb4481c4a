import { cleanEmail, MAX_LINKS_AN_HOUR, resemblesEmail } from '@portal/shared-contracts/rules';
import { html, isSameEmail, translate } from '../../../platform';
import type { Page, PageContext } from '../../../platform';
import { resendInvitation } from '../accounts/installation';
import { lockCustomer } from '../accounts/records';
import { customers } from '../tables';
import { activationLink, homeLink, mailHomeLink } from './mails';
import { CUSTOMER_PAGES } from './paths';

/** What a visitor without a valid link gets, on any of the customer's pages. */
export function freshLinkPage({ language, input }: PageContext, mistyped?: string): Page {
  const isSpent = input.token !== undefined;
  const status = isSpent ? 410 : 200;
  return {
    title: translate(
      isSpent ? 'customers:fresh-link.spent' : 'customers:fresh-link.title',
      language,
    ),
    status: mistyped === undefined ? status : 400,
    content: html`<p>
        ${isSpent && translate('customers:fresh-link.spent-detail', language)}
        ${translate('customers:fresh-link.intro', language)}
      </p>
      ${mistyped !== undefined && html`<p role="alert">${translate('validation.email', language)}</p>`}
      <form method="post" action="${CUSTOMER_PAGES.home}">
        <label>
          ${translate('customers:fresh-link.email', language)}
          <input type="email" name="email" autocomplete="email" required value="${mistyped}" />
        </label>
        <button>${translate('customers:fresh-link.send', language)}</button>
      </form>`,
  };
}

async function mailFreshLink(context: PageContext, customerId: string): Promise<void> {
  const customer = await lockCustomer(context, customerId);
  if (customer.stage === 'complete' && !(await homeLink.isFlooded(context, customerId)))
    await mailHomeLink(context, customer);
  if (
    customer.stage === 'invite_pending' &&
    !(await activationLink.isFlooded(context, customerId))
  ) {
    const { dealerId, contactName: name } = customer;
    await resendInvitation({ ...context, actor: { kind: 'customer', dealerId, name } }, customerId);
  }
}

/** The answer is the same whether or not the address is a customer's. */
export async function sendFreshLink(context: PageContext): Promise<Page> {
  const { db, input, language } = context;
  const typed = cleanEmail(input.email ?? '');
  if (!resemblesEmail(typed)) return freshLinkPage(context, input.email ?? '');

  const matches = await db
    .select({ id: customers.id })
    .from(customers)
    .where(isSameEmail(customers.email, typed));
  for (const { id } of matches) await mailFreshLink(context, id);
  const detail = translate('customers:fresh-link.sent-detail', language, {
    email: typed,
    max: MAX_LINKS_AN_HOUR,
  });
  return {
    title: translate('customers:fresh-link.sent', language),
    content: html`<p>${detail}</p>`,
  };
}
