import { LANGUAGE_NAMES, LANGUAGES, matchLanguage } from '@portal/shared-contracts/i18n';
import type { Language } from '@portal/shared-contracts/i18n';
import { gatewayPageLinks, shellLinks } from '@portal/shared-contracts/routes';
import { marked } from 'marked';
import { Html, html, languageOf, sendPage, translate } from '../../../platform';
import type { Feature, Page } from '../../../platform';
import { readChapters } from './chapters';
import type { Chapter } from './chapters';

const STYLE = new Html(`<style>
main{width:min(48rem,100% - 2rem)}h2{margin-top:2rem}
nav{display:flex;flex-wrap:wrap;gap:.25rem 1.25rem;font-size:.9rem}article+nav{margin-top:2rem;padding-top:1rem;border-top:1px solid var(--border)}
table{display:block;overflow-x:auto;border-collapse:collapse;overflow-wrap:normal}th,td{padding:.4rem .8rem .4rem 0;border-top:1px solid var(--border);text-align:start;vertical-align:top}
code{padding:.1em .3em;border-radius:4px;background:#8882}pre{overflow-x:auto}
@media(max-width:30rem){table{font-size:.9rem}}
</style>`);

const pathOf = (language: Language, chapter?: Chapter): string =>
  chapter ? `/guide/${language}/${chapter.slug}` : gatewayPageLinks.guide(language);

const link = (href: string, label: string): Html => html`<a href="${href}">${label}</a>`;

function navigation(language: Language, chapter?: Chapter): Html {
  return html`${STYLE}
    <nav>
      ${chapter && link(pathOf(language), translate('partners:guide.contents', language))}
      ${LANGUAGES.filter((other) => other !== language).map((other) =>
        link(pathOf(other, chapter), LANGUAGE_NAMES[other]),
      )}
      ${link(shellLinks.home(), translate('partners:guide.open-portal', language))}
    </nav>`;
}

function contentsPage(language: Language, chapters: Chapter[]): Page {
  return {
    language,
    title: translate('partners:guide.title', language),
    content: html`${navigation(language)}
      <ul class="plain">
        ${chapters.map((chapter) => html`<li>${link(pathOf(language, chapter), chapter.title)}</li>`)}
      </ul>`,
  };
}

function chapterPage(language: Language, chapter: Chapter, next: Chapter | undefined): Page {
  // The guide is part of this repository, so its markup is trusted.
  const article = new Html(marked.parse(chapter.markdown, { async: false }));
  return {
    language,
    title: chapter.title,
    content: html`${navigation(language, chapter)}
      <article>${article}</article>
      ${next && html`<nav>${link(pathOf(language, next), translate('partners:guide.next', language, { title: next.title }))}</nav>`}`,
  };
}

export const guideFeature: Feature = {
  routes({ app }, { config }) {
    const isPublic = { config: { access: 'public' } } as const;

    app.get<{ Querystring: { id?: string; lang?: string } }>(
      '/guide',
      isPublic,
      async (request, reply) => {
        const { id, lang } = request.query;
        if (config.HELP_URL) {
          const manuals = new URL(config.HELP_URL);
          if (id) manuals.searchParams.set('id', id);
          return reply.redirect(manuals.href);
        }
        const language = lang ? matchLanguage(lang) : languageOf(request);
        return sendPage(reply, contentsPage(language, await readChapters(language)));
      },
    );

    app.get<{ Params: { lang: string; slug: string } }>(
      '/guide/:lang/:slug',
      isPublic,
      async ({ params }, reply) => {
        const language = matchLanguage(params.lang);
        const chapters = await readChapters(language);
        // Chapters link to each other by file name, which works in the repository too.
        const index = chapters.findIndex(({ slug }) => slug === params.slug.replace(/\.md$/, ''));
        const chapter = chapters[index];
        return sendPage(
          reply,
          chapter
            ? chapterPage(language, chapter, chapters[index + 1])
            : {
                ...contentsPage(language, chapters),
                title: translate('common.not-found', language),
                status: 404,
              },
        );
      },
    );
  },
};
