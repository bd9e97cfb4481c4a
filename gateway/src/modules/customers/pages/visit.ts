import type { MessageValues } from '@portal/shared-contracts/i18n';
import { html, translate } from '../../../platform';
import type {
  AuthoredContext,
  Html,
  LinkPurpose,
  Page,
  PageContext,
  Wording,
} from '../../../platform';
import { findCustomer, lockCustomer } from '../accounts/records';
import type { CustomerRecord } from '../accounts/records';
import { namesFor } from './mails';

/** A customer on one of their pages, as a valid link has identified them. */
export interface Visit extends PageContext, AuthoredContext {
  /** Locked, when the request is a POST. */
  customer: CustomerRecord;
  token: string;
  /** In the customer's language. `{{dealer}}`, `{{customer}}` and `{{contact}}` are filled in. */
  text: (wording: Wording, values?: MessageValues) => string;
}

/** Undefined unless the request's token is valid for this purpose. */
export async function startVisit(
  context: PageContext,
  link: LinkPurpose,
): Promise<Visit | undefined> {
  const { token } = context.input;
  const customerId = (await link.read(context, token))?.subjectId;
  let customer = customerId ? await findCustomer(context, customerId) : undefined;
  if (!customer) return undefined;
  if (context.request.method === 'POST') customer = await lockCustomer(context, customer.id);
  // Judged under the lock, so that of two posts at once the second sees what the first did.
  if ((await link.read(context, token))?.state !== 'valid') return undefined;

  const { lang: language, dealerId, contactName } = customer;
  const names = await namesFor(context, customer);
  return {
    ...context,
    customer,
    language,
    token: String(token),
    actor: { kind: 'customer', dealerId, name: contactName },
    text: (wording, values) => translate(wording, language, { ...names, ...values }),
  };
}

export const pageFor = ({ text, language }: Visit, title: Wording, content: Html): Page => ({
  title: text(title),
  language,
  content,
});

/** Posts to the page's own address, token included. */
export const form = (fields: Html): Html => html`<form method="post">${fields}</form>`;
