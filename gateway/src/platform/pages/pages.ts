import { LANGUAGES } from '@portal/shared-contracts/i18n';
import type { Language } from '@portal/shared-contracts/i18n';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Db } from '../database/database';
import type { Context } from '../http/context';
import { languageOf, toRefusal } from '../http/error-handler';
import type { Refusal } from '../http/refusal';
import type { Router } from '../http/router';
import { findSender, supportNote } from '../mail/sender';
import type { Services } from '../services';
import { translate } from '../wording';
import { html } from './html';
import type { Html } from './html';
import { readPageInput } from './input';
import { MARK, STYLE } from './look';

export interface Page {
  title: string;
  content?: Html;
  /** The reader's own language, where it is known better than from the browser. */
  language?: Language;
  status?: number;
  /** For a customer's page: their dealer, whose support contact ends it. */
  dealerId?: string;
}

export interface PageContext extends Context {
  language: Language;
  /** The query and the form's fields: text that can be stored, and otherwise unchecked. */
  input: Record<string, string | undefined>;
  request: FastifyRequest;
}

export function sendPage(
  reply: FastifyReply,
  { title, content, status = 200, language = languageOf(reply.request) }: Page,
  footer?: Html,
): FastifyReply {
  const document = html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <link rel="icon" href="data:," />
        <title>${title} · Kestrel</title>
        <style>
          ${STYLE}
        </style>
      </head>
      <body>
        <main>
          <header>${MARK}Kestrel</header>
          <h1>${title}</h1>
          ${content} ${footer && html`<footer>${footer}</footer>`}
        </main>
      </body>
    </html>`;
  return reply.status(status).type('text/html; charset=utf-8').send(document.markup);
}

export const refusalPage = ({ kind, values }: Refusal, language: Language): Page => ({
  title: translate(kind.wording, language, values),
  status: kind.status,
  language,
});

export const isPageRequest = ({ url }: FastifyRequest): boolean => /^\/pages(?:[/?]|$)/.test(url);

/** For a failure before any page's handler runs, such as an unknown address or the rate limit. */
export function sendFailurePage(
  error: unknown,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const language = languageOf(request);
  const page = refusalPage(toRefusal(error, request), language);
  const unknownAddress = page.status === 404 && {
    title: translate('platform:pages.unknown', language),
    content: html`<p>${translate('platform:pages.unknown-detail', language)}</p>`,
  };
  void sendPage(reply, { ...page, ...unknownAddress });
}

async function footerOf(db: Db, page: Page, language: Language): Promise<Html | undefined> {
  const dealer = page.dealerId ? await findSender.call(db, page.dealerId) : undefined;
  return dealer && supportNote(dealer, page.language ?? language)?.html;
}

type PageHandler = (context: PageContext) => Promise<Page | { redirect: string }>;

/**
 * A small page for people without a session, such as a customer who follows a link in a mail. Mail
 * scanners follow links too, so `show` (GET) can't write; only `act` (POST) can. Both see every
 * dealer's rows.
 */
export function handlePage(
  { app }: Router,
  services: Services,
  path: `/pages/${string}`,
  { show, act }: { show: PageHandler; act?: PageHandler },
): void {
  const { config, jobs, clock, database } = services;

  const serve =
    (handler: PageHandler, accessMode: 'read only' | 'read write') =>
    async (request: FastifyRequest, reply: FastifyReply) => {
      // A link can name the language that its reader chose in the portal.
      const { lang } = request.query as { lang?: unknown };
      const language = LANGUAGES.find((known) => known === lang) ?? languageOf(request);
      try {
        const input = readPageInput(request);
        const { page, footer } = await database.db.transaction(
          async (db) => {
            const page = await handler({
              db,
              config,
              jobs,
              now: clock(),
              language,
              input,
              request,
            });
            return 'redirect' in page
              ? { page }
              : { page, footer: await footerOf(db, page, language) };
          },
          { accessMode },
        );
        return await ('redirect' in page
          ? reply.redirect(page.redirect, 303)
          : sendPage(reply, { language, ...page }, footer));
      } catch (error) {
        return sendPage(reply, refusalPage(toRefusal(error, request), language));
      }
    };

  app.get(path, { config: { access: 'public' } }, serve(show, 'read only'));
  if (act)
    app.post(
      path,
      { config: { access: 'public', rateLimit: { max: config.PUBLIC_RATE_LIMIT } } },
      serve(act, 'read write'),
    );
}
