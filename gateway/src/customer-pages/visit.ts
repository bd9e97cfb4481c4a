import type { MessageValues } from '@portal/shared-contracts/i18n';
import { findCustomer, lockCustomer } from '../customers/records';
import type { AuthoredWork, CustomerRecord } from '../customers/records';
import type { LinkPurpose } from '../mail/links';
import { html } from '../platform/pages/html';
import type { Html } from '../platform/pages/html';
import type { Page, PageWork } from '../platform/pages/pages';
import { say } from '../platform/wording';
import type { Wording } from '../platform/wording';
import { namesFor } from './mails';

/** A customer on one of their pages, as a valid link has identified them. */
export interface Visit extends PageWork, AuthoredWork {
  /** Locked, when the request is a POST. */
  customer: CustomerRecord;
  token: string;
  /** In the customer's language. `{{dealer}}`, `{{customer}}` and `{{contact}}` are filled in. */
  text: (wording: Wording, values?: MessageValues) => string;
}

/** Undefined unless the request's token is valid for this purpose. */
export async function startVisit(work: PageWork, link: LinkPurpose): Promise<Visit | undefined> {
  const { token } = work.input;
  const customerId = (await link.read(work, token))?.subjectId;
  let customer = customerId ? await findCustomer(work, customerId) : undefined;
  if (!customer) return undefined;
  if (work.request.method === 'POST') customer = await lockCustomer(work, customer.id);
  // Judged under the lock, so that of two posts at once the second sees what the first did.
  if ((await link.read(work, token))?.state !== 'valid') return undefined;

  const { lang: language, dealerId, contactName } = customer;
  const names = await namesFor(work, customer);
  return {
    ...work,
    customer,
    language,
    token: String(token),
    actor: { kind: 'customer', dealerId, name: contactName },
    text: (wording, values) => say(wording, language, { ...names, ...values }),
  };
}

export const pageFor = ({ text, language }: Visit, title: Wording, content: Html): Page => ({
  title: text(title),
  language,
  content,
});

/** Posts to the page's own address, token included. */
export const form = (fields: Html): Html => html`<form method="post">${fields}</form>`;
