import type { Language } from '@portal/shared-contracts/i18n';
import { formatPhone } from '@portal/shared-contracts/rules';
import type { Db } from '../database/database';
import { Hook } from '../extension';
import { html } from '../pages/html';
import type { Html } from '../pages/html';
import { translate } from '../wording';

export interface Sender {
  name: string;
  logoPath: string | null;
  /** Whom the dealer's customers turn to. Any part may be empty. */
  support: Record<'name' | 'email' | 'phone', string>;
}

/** The dealer on whose behalf a mail is sent, or a page is shown. */
export const findSender = new Hook<[db: Db, dealerId: string], Promise<Sender | undefined>>(
  'findSender',
);

export interface SupportNote {
  text: string;
  html: Html;
}

/** What ends every mail and page for a customer. Undefined if it would give no way to get in touch. */
export function supportNote(dealer: Sender, language: Language): SupportNote | undefined {
  const { name, email, phone } = dealer.support;
  if (!email && !phone) return undefined;
  const heading = translate('platform:support.heading', language, { dealer: dealer.name });
  const shownPhone = phone && formatPhone(phone);
  const lines = [
    name && html`${name}`,
    email && html`<a href="mailto:${email}">${email}</a>`,
    phone && html`<a href="tel:${phone.replace(/[^+\d]/g, '')}">${shownPhone}</a>`,
  ];
  return {
    text: [heading, name, email, shownPhone].filter(Boolean).join('\n'),
    html: html`<strong>${heading}</strong>${lines.map((line) => line && html`<br />${line}`)}`,
  };
}
