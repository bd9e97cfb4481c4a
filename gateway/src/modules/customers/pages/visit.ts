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
export interface Visit extends PageContext, Pick<AuthoredContext, 'actor'> {
  /** Locked, when the request is a POST. */
  customer: CustomerRecord;
  token: string;
  /** A single-use link has just done its work, as after a double click. Don't do it again. */
  isRepeat: boolean;
  /** In the customer's language. `{{dealer}}`, `{{customer}}` and `{{contact}}` are filled in. */
  text: (wording: Wording, values?: MessageValues) => string;
}

/** The customer whom the request's token was made for, whether or not it still works. */
export async function customerOfLink(
  context: PageContext,
  link: LinkPurpose,
): Promise<CustomerRecord | undefined> {
  const issued = await link.read(context, context.input.token);
  return issued && findCustomer(context, issued.subjectId);
}

/** Undefined unless the request's token is valid for this purpose, or this post repeats its use. */
export async function startVisit(
  context: PageContext,
  link: LinkPurpose,
  found: CustomerRecord,
): Promise<Visit | undefined> {
  const { token } = context.input;
  const isPost = context.request.method === 'POST';
  const customer = isPost ? await lockCustomer(context, found.id) : found;
  // Judged under the lock, so that of two posts at once the second sees what the first did.
  const isValid = (await link.read(context, token))?.state === 'valid';
  const isRepeat = !isValid && isPost && (await link.justUsed(context, token)) !== undefined;
  if (!isValid && !isRepeat) return undefined;

  const { lang: language, dealerId, contactName } = customer;
  const names = await namesFor(context, customer);
  return {
    ...context,
    customer,
    language,
    token: String(token),
    isRepeat,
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
