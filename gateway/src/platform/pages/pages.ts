import { LANGUAGES } from '@portal/shared-contracts/i18n';
import type { Language } from '@portal/shared-contracts/i18n';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Context } from '../http/context';
import { languageOf, toRefusal } from '../http/error-handler';
import type { Refusal } from '../http/refusal';
import type { Router } from '../http/router';
import { findSender, supportNote } from '../mail/sender';
import type { Sender } from '../mail/sender';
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
  /** For a customer's page: their dealer, whose logo heads it, and whose support contact ends it. */
  dealerId?: string;
}

export interface Download {
  name: string;
  pdf: Buffer;
}

export type PageAnswer = Page | Download | { redirect: string };

export interface PageContext extends Context {
  language: Language;
  /** The query and the form's fields: text that can be stored, and otherwise unchecked. */
  input: Record<string, string | undefined>;
  request: FastifyRequest;
}

export function sendPage(
  reply: FastifyReply,
  { title, content, status = 200, language = languageOf(reply.request) }: Page,
  dealer?: Sender,
): FastifyReply {
  const footer = dealer && supportNote(dealer, language)?.html;
  const logo = dealer?.logoPath && html`<img src="${dealer.logoPath}" alt="" />`;
  const document = html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <link rel="icon" href="data:," />
        <title>${title} · ${dealer?.name ?? 'Kestrel'}</title>
        <style>
          ${STYLE}
        </style>
      </head>
      <body>
        <main>
          <header>${dealer ? logo : MARK}${dealer?.name ?? 'Kestrel'}</header>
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

function sendAnswer(
  reply: FastifyReply,
  answer: PageAnswer,
  language: Language,
  dealer?: Sender,
): FastifyReply {
  if ('redirect' in answer) return reply.redirect(answer.redirect, 303);
  if ('title' in answer) return sendPage(reply, { language, ...answer }, dealer);
  return reply
    .type('application/pdf')
    .header('content-disposition', `attachment; filename="${answer.name}"`)
    .send(answer.pdf);
}

type PageHandler = (context: PageContext) => Promise<PageAnswer>;

/**
 * A small page for people without a session, such as a customer who follows a link in a mail. Mail
 * scanners follow links too, so `show` (GET) can't write; only `act` (POST) can. Both see every
 * dealer's rows.
 */
export function handlePage(
  { app }: Router,
  services: Services,
  path: `/pages/${string}`,
  { show, act, anyOrigin }: { show: PageHandler; act?: PageHandler; anyOrigin?: boolean },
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
        const { page, dealer } = await database.db.transaction(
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
            const dealerId = 'title' in page ? page.dealerId : undefined;
            return { page, dealer: dealerId ? await findSender.call(db, dealerId) : undefined };
          },
          { accessMode },
        );
        return await sendAnswer(reply, page, language, dealer);
      } catch (error) {
        return sendPage(reply, refusalPage(toRefusal(error, request), language));
      }
    };

  app.get(path, { config: { access: 'public' } }, serve(show, 'read only'));
  if (act)
    app.post(
      path,
      { config: { access: 'public', anyOrigin, rateLimit: { max: config.PUBLIC_RATE_LIMIT } } },
      serve(act, 'read write'),
    );
}
