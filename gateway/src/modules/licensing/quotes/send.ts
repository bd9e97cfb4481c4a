import { isOpenQuote, MAX_QUOTE_DAYS } from '@portal/shared-contracts/quotes';
import { DAY_MS } from '@portal/shared-contracts/rules';
import { eq } from 'drizzle-orm';
import { findSender, LinkPurpose, sendMail, translate } from '../../../platform';
import type { DealerContext, Job } from '../../../platform';
import { withToken } from '../../customers';
import { customerCopy, quotePdf } from './customer-copy';
import { notOpen } from './refusals';
import { changeQuote, lockQuote, selectQuotes } from './rows';
import { quotes } from './tables';

export const QUOTE_PAGE = '/pages/customer/quote';
export const QUOTE_FILE_PAGE = '/pages/customer/quote-file';

/** Names a customer. It outlasts the quote, so that its page can still say how the quote ended. */
export const quoteLink = new LinkPurpose('answer-quote', 2 * MAX_QUOTE_DAYS * DAY_MS);

export const quoteAddress = (path: string, token: string, id: string): string =>
  `${withToken(path, token)}&quote=${id}`;

/** A job, because drawing the PDF takes too long for the pool's lock. */
export const mailQuote: Job<{ id: string }> = {
  name: 'mail-quote',
  async run({ id }, { database, config, jobs, clock }) {
    const context = { db: database.db, config, jobs, now: clock() };
    const [quote] = await selectQuotes(context, eq(quotes.id, id));
    if (quote?.state !== 'sent') return;
    const { customer, dealerId } = quote;
    const { lang: language } = customer;
    const { number, total, validThrough, note } = customerCopy(quote, language);
    const { name, pdf } = await quotePdf(context, quote, language);
    const dealer = (await findSender.call(context.db, dealerId))?.name ?? '';
    const values = { dealer, customer: customer.name, number, total, day: validThrough };

    await database.db.transaction(async (db) => {
      const token = await quoteLink.issue({ ...context, db }, customer.id);
      await sendMail(
        { ...context, db },
        {
          to: customer.email,
          language,
          dealerId,
          isForCustomer: true,
          subject: translate('licensing:quote-mail.subject', language, values),
          paragraphs: [translate('licensing:quote-mail.text', language, values), note].filter(
            Boolean,
          ),
          attachment: { name, base64: pdf.toString('base64') },
          action: {
            label: translate('licensing:quote-mail.button', language),
            path: quoteAddress(QUOTE_PAGE, token, id),
          },
        },
      );
    });
  },
};

export async function sendQuote(context: DealerContext, id: string): Promise<void> {
  const { db, now, jobs, language } = context;
  const quote = await lockQuote(context, id);
  if (!isOpenQuote(quote.state)) throw notOpen(quote, language);
  await changeQuote(context, quote, { state: 'sent', sentAt: now });
  await jobs.enqueue(db, mailQuote, { id }, { group: quote.dealerId, singletonKey: id });
}

export async function withdrawQuote(context: DealerContext, id: string): Promise<void> {
  const quote = await lockQuote(context, id);
  if (quote.state === 'withdrawn') return;
  if (!isOpenQuote(quote.state)) throw notOpen(quote, context.language);
  await changeQuote(context, quote, { state: 'withdrawn' });
}
