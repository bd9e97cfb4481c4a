import { LANGUAGES } from '@portal/shared-contracts/i18n';
import type { Language } from '@portal/shared-contracts/i18n';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Context } from '../http/context';
import { languageOf, toRefusal } from '../http/error-handler';
import type { Router } from '../http/router';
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
          ${content}
        </main>
      </body>
    </html>`;
  return reply.status(status).type('text/html; charset=utf-8').send(document.markup);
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
        const page = await database.db.transaction(
          (db) => handler({ db, config, jobs, now: clock(), language, input, request }),
          { accessMode },
        );
        return await ('redirect' in page
          ? reply.redirect(page.redirect, 303)
          : sendPage(reply, { language, ...page }));
      } catch (error) {
        const { kind, values } = toRefusal(error, request);
        return sendPage(reply, {
          title: translate(kind.wording, language, values),
          status: kind.status,
          language,
        });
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
