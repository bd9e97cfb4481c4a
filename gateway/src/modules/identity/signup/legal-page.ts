import { mailHref } from '@portal/shared-contracts/rules';
import { html, notFound, translate } from '../../../platform';
import type { PageContext } from '../../../platform';
import { salesContact } from './sales-contact';

const DOCUMENTS = [
  { name: 'terms', setting: 'TERMS_URL', title: 'identity:legal.title.terms' },
  {
    name: 'eula',
    setting: 'EULA_URL',
    title: 'identity:legal.title.eula',
  },
  { name: 'privacy', setting: 'PRIVACY_URL', title: 'identity:legal.title.privacy' },
] as const;

/** The documents are the operator's own, so this only leads to them. */
export function showLegalDocument({ config, input, language }: PageContext) {
  const document = DOCUMENTS.find(({ name }) => name === input.document);
  if (!document) throw notFound();
  const redirect = config[document.setting];
  const { email } = salesContact(config);
  return Promise.resolve(
    redirect
      ? { redirect }
      : {
          title: translate(document.title, language),
          content: html`<p>
            ${translate('identity:legal.unpublished', language)}
            <a href="${mailHref(email)}">${email}</a>
          </p>`,
        },
  );
}
