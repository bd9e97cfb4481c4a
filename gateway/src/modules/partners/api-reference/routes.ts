import { matchLanguage } from '@portal/shared-contracts/i18n';
import type { Language } from '@portal/shared-contracts/i18n';
import { apiLinks } from '@portal/shared-contracts/routes';
import { Html, html, languageOf, sendPage, translate } from '../../../platform';
import type { Feature, Page } from '../../../platform';
import { describedOperations, keyAccessOf } from './description';
import type { DescribedOperation } from './description';
import { operationSection } from './operation-section';

const STYLE = new Html(`<style>
main{width:min(56rem,100% - 2rem)}code,pre{font-size:.85rem}
pre{padding:.8rem;border-radius:8px;background:#8882;white-space:pre-wrap}
ul.subjects{columns:13rem;padding:0;list-style:none}ul.subjects li{padding:.15rem 0}
details{padding:.7rem 0;border-top:1px solid var(--border)}summary{cursor:pointer}details h2{margin:1rem 0 .25rem;font-size:1rem}
dl{margin:0;font-size:.9rem}dl div{display:flex;flex-wrap:wrap;gap:0 1rem;padding:.3rem 0;border-top:1px dotted var(--border)}
dt{flex:1 1 14rem}dd{flex:2 1 18rem;margin:0}
</style>`);

const subjectsOf = (operations: DescribedOperation[]): string[] =>
  [...new Set(operations.map(({ subject }) => subject))].sort();

function subjectList(subjects: string[], language: Language): Html {
  const links = subjects.map(
    (subject) =>
      html`<li><a href="${apiLinks.apiReference(language, subject)}">${subject}</a></li>`,
  );
  return html`<ul class="subjects">
    ${links}
  </ul>`;
}

function overviewPage(language: Language, publicUrl: string): Page {
  const operations = describedOperations();
  const forKeys = subjectsOf(operations.filter(keyAccessOf));
  const others = subjectsOf(operations).filter((subject) => !forKeys.includes(subject));
  const call = `curl -H "Authorization: Bearer $KEY" '${publicUrl}/cf/v1/dealer-management/alerts?state=open'`;
  return {
    language,
    title: translate('partners:api.title', language),
    content: html`${STYLE}
      <p>${translate('partners:api.intro', language)}</p>
      <pre><code>${call}</code></pre>
      <p>${translate('partners:api.envelope', language)}</p>
      <ul>
        <li>
          <a href="/guide/${language}/81-api">${translate('partners:api.guide', language)}</a>
        </li>
        <li><a href="/openapi.json">${translate('partners:api.openapi', language)}</a></li>
      </ul>
      <h2>${translate('partners:api.for-keys', language)}</h2>
      ${subjectList(forKeys, language)}
      <h2>${translate('partners:api.others', language)}</h2>
      ${subjectList(others, language)}`,
  };
}

function subjectPage(subject: string, language: Language): Page | undefined {
  const operations = describedOperations().filter((operation) => operation.subject === subject);
  if (operations.length === 0) return undefined;
  return {
    language,
    title: subject,
    content: html`${STYLE}
      <p>
        <a href="${apiLinks.apiReference(language)}"
          >${translate('partners:api.title', language)}</a
        >
      </p>
      ${operations.map((operation) => operationSection(operation, language))}`,
  };
}

export const apiReferenceFeature: Feature = {
  routes({ app }, { config }) {
    app.get<{ Querystring: { lang?: unknown; subject?: unknown } }>(
      '/guide/api',
      { config: { access: 'public' } },
      (request, reply) => {
        const { lang, subject } = request.query;
        const language = typeof lang === 'string' ? matchLanguage(lang) : languageOf(request);
        const chosen = typeof subject === 'string' ? subjectPage(subject, language) : undefined;
        return sendPage(reply, chosen ?? overviewPage(language, config.PUBLIC_URL));
      },
    );
  },
};
