import { cleanLine, MAX_NAME_LENGTH, MAX_NOTE_LENGTH } from '@portal/shared-contracts/rules';
import { and, eq, isNotNull, sql } from 'drizzle-orm';
import { found, html } from '../../../platform';
import type { Html, Page, PageAnswer, Router, Services } from '../../../platform';
import { form, handleLinkedPage } from '../../customers';
import type { Visit } from '../../customers';
import { dealerPassesGate, dealers } from '../../identity';
import { lockPoolAndAnnounce } from '../licenses/stock';
import { answerQuote } from './answer';
import type { Answer } from './answer';
import { customerCopy, quotePdf } from './customer-copy';
import { selectQuotes } from './rows';
import type { QuoteRecord } from './rows';
import { QUOTE_FILE_PAGE, QUOTE_PAGE, quoteAddress, quoteLink } from './send';
import { quotes } from './tables';

/** Only one that was sent to this customer. */
const quoteOf = async (visit: Visit): Promise<QuoteRecord> =>
  found(
    await selectQuotes(
      visit,
      and(
        eq(quotes.customerId, visit.customer.id),
        eq(sql`${quotes.id}::text`, visit.input.quote ?? ''),
        isNotNull(quotes.sentAt),
      ),
    ),
  );

function answerForm({ input, customer, text }: Visit): Html {
  const [name, comment] = [input.name ?? customer.contactName, input.comment ?? ''];
  return form(
    html`<label>
        ${text('licensing:quote-page.name')}
        <input name="name" autocomplete="name" required value="${name}" />
      </label>
      <label>
        ${text('licensing:quote-page.comment')}
        <textarea name="comment" rows="2">${comment}</textarea>
      </label>
      <p><small>${text('licensing:quote-page.effect')}</small></p>
      <button name="answer" value="accepted">${text('licensing:quote-page.accept')}</button>
      <button name="answer" value="declined" class="secondary">
        ${text('licensing:quote-page.decline')}
      </button>`,
  );
}

function quotePage(visit: Visit, quote: QuoteRecord, problem?: string): Page {
  const { language, token, text } = visit;
  const { title, addressee, standing, lines, total, note } = customerCopy(quote, language);
  const items = lines.map(
    ({ name, purpose, quantity, unitPrice, amount }) =>
      html`<li>
        <strong>${name}</strong><br /><small>${purpose}</small><br />
        ${quantity} × ${unitPrice} = <strong>${amount}</strong>
      </li>`,
  );
  const content = html`<p>${addressee}</p>
    ${problem ? html`<p role="alert">${problem}</p>` : html`<p role="status">${standing}</p>`}
    <ul class="plain">
      ${items}
      <li><strong>${text('licensing:quote-page.total', { total })}</strong></li>
    </ul>
    ${note && html`<p>${note.split('\n').map((line) => html`${line}<br />`)}</p>`}
    <p><small>${text('licensing:quote.terms')}</small></p>
    <p>
      <a href="${quoteAddress(QUOTE_FILE_PAGE, token, quote.id)}"
        >${text('licensing:quote-page.pdf')}</a
      >
    </p>
    ${quote.state === 'sent' && answerForm(visit)}`;
  return { title, language, content };
}

function readAnswer({ input, text }: Visit): Answer | { problem: string } {
  const state = (['accepted', 'declined'] as const).find((choice) => choice === input.answer);
  const name = cleanLine(input.name ?? '');
  // A form posts each line break as two characters.
  const comment = (input.comment ?? '').replaceAll('\r\n', '\n').trim();
  if (!state) return { problem: text('licensing:quote-page.no-answer') };
  if (!name || name.length > MAX_NAME_LENGTH)
    return { problem: text('licensing:quote-page.bad-name', { max: MAX_NAME_LENGTH }) };
  if (comment.length > MAX_NOTE_LENGTH)
    return { problem: text('licensing:quote-page.long-comment', { max: MAX_NOTE_LENGTH }) };
  return { state, name, comment };
}

async function takeAnswer(visit: Visit): Promise<PageAnswer> {
  const { db, input, token, text } = visit;
  await lockPoolAndAnnounce(visit);
  const quote = await quoteOf(visit);
  const done = { redirect: quoteAddress(QUOTE_PAGE, token, quote.id) };
  // A double click finds its own answer.
  if (quote.answeredAt && quote.state === input.answer) return done;
  if (quote.state !== 'sent') return { ...quotePage(visit, quote), status: 409 };

  const takesRequests = and(eq(dealers.id, quote.dealerId), dealerPassesGate('quotes'));
  if ((await db.$count(dealers, takesRequests)) === 0)
    return { ...quotePage(visit, quote, text('licensing:quote-page.unavailable')), status: 409 };
  const answer = readAnswer(visit);
  if ('problem' in answer) return { ...quotePage(visit, quote, answer.problem), status: 400 };

  await answerQuote({ ...visit, actor: { ...visit.actor, name: answer.name } }, quote, answer);
  return done;
}

export function handleQuotePages(router: Router, services: Services): void {
  handleLinkedPage(
    router,
    services,
    { path: QUOTE_PAGE, link: quoteLink },
    { show: async (visit) => quotePage(visit, await quoteOf(visit)), act: takeAnswer },
  );
  handleLinkedPage(
    router,
    services,
    { path: QUOTE_FILE_PAGE, link: quoteLink },
    { show: async (visit) => quotePdf(visit, await quoteOf(visit), visit.language) },
  );
}
