import { mailHref } from '@portal/shared-contracts/rules';
import { html, notFound, say, words } from '../../../platform';
import type { PageContext } from '../../../platform';
import { salesContact } from './sales-contact';

const DOCUMENTS = [
  { name: 'terms', setting: 'TERMS_URL', title: words('Terms of Service', '服务条款') },
  {
    name: 'eula',
    setting: 'EULA_URL',
    title: words('End User License Agreement', '最终用户许可协议'),
  },
  { name: 'privacy', setting: 'PRIVACY_URL', title: words('Privacy Policy', '隐私政策') },
] as const;

const unpublished = words(
  "This portal's operator hasn't published this document here. Before you agree, ask for a copy:",
  '本门户的运营方尚未在此发布该文件。同意之前，请通过以下邮箱索取：',
);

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
          title: say(document.title, language),
          content: html`<p>
            ${say(unpublished, language)} <a href="${mailHref(email)}">${email}</a>
          </p>`,
        },
  );
}
