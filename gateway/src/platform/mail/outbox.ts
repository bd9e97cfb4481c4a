import { desc, ilike } from 'drizzle-orm';
import type { Config } from '../config';
import type { Db } from '../database/database';
import { notFound } from '../http/refusal';
import { escapeLike } from '../lists/search-words';
import { html } from '../pages/html';
import type { Html } from '../pages/html';
import type { Page, PageContext } from '../pages/pages';
import { hashToken, tokensMatch } from '../tokens';
import { translate } from '../wording';
import { outbox } from './tables';

export const OUTBOX_PATH = '/pages/outbox';
const SHOWN = 100;

const outboxToken = (config: Config): string =>
  hashToken(`outbox ${config.SESSION_SECRET}`).slice(0, 32);

/** Only the demo has an outbox. With a mail server, it still gets what goes to other channels. */
export const outboxUrl = (config: Config): string | undefined =>
  config.demo ? `${config.PUBLIC_URL}${OUTBOX_PATH}?token=${outboxToken(config)}` : undefined;

/** An entry whose id is already there is a repeat. */
export async function addToOutbox(db: Db, entry: typeof outbox.$inferInsert): Promise<void> {
  await db.insert(outbox).values(entry).onConflictDoNothing();
}

/** Only our own addresses become links. */
function withLinks(text: string, publicUrl: string): Html[] {
  return text
    .split(/(\s+)/)
    .map((word) =>
      word.startsWith(`${publicUrl}/`) ? html`<a href="${word}">${word}</a>` : html`${word}`,
    );
}

/** `to` narrows the page to one recipient. */
export async function showOutbox({ db, config, input, language }: PageContext): Promise<Page> {
  if (!outboxUrl(config) || !tokensMatch(String(input.token), outboxToken(config)))
    throw notFound();
  const { to } = input;
  const mails = await db
    .select()
    .from(outbox)
    .where(to ? ilike(outbox.recipient, `%${escapeLike(to)}%`) : undefined)
    .orderBy(desc(outbox.position))
    .limit(SHOWN);

  const items = mails.map(
    ({ recipient, replyTo, subject, text, createdAt }) =>
      html`<li>
        <strong>${subject}</strong><br />
        <small
          >${recipient} · ${createdAt.toUTCString()}${replyTo && ` · Reply-To: ${replyTo}`}</small
        >
        <p><span style="white-space:pre-line">${withLinks(text, config.PUBLIC_URL)}</span></p>
      </li>`,
  );
  return {
    title: translate('platform:outbox.title', language),
    content: html`<p>
        ${translate(mails.length > 0 ? 'platform:outbox.intro' : 'platform:outbox.empty', language)}
      </p>
      <ul class="plain">
        ${items}
      </ul>`,
  };
}
