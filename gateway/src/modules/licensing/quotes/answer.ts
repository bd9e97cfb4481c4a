import { licenseLinks } from '@portal/shared-contracts/routes';
import { dollars, translate } from '../../../platform';
import type { AuthoredContext } from '../../../platform';
import { mailBuyers } from '../../identity';
import { recordRequest } from '../license-requests/raise';
import { changeQuote } from './rows';
import type { QuoteRecord } from './rows';

export interface Answer {
  state: 'accepted' | 'declined';
  name: string;
  comment: string;
}

/**
 * For a locked quote that is waiting for its answer. Accepting raises a request for each line, even
 * for cameras that aren't installed yet: such a request waits until they are.
 */
export async function answerQuote(
  context: AuthoredContext,
  quote: QuoteRecord,
  { state, name, comment }: Answer,
): Promise<void> {
  const { id, number, customer } = quote;
  await changeQuote(context, quote, {
    state,
    answeredBy: name,
    answeredAt: context.now,
    answerComment: comment,
  });
  for (const { sku, productId, quantity, renews } of state === 'accepted' ? quote.lines : []) {
    await recordRequest(context, sku, {
      customerId: customer.id,
      productId,
      quantity,
      renews,
      quoteId: id,
      // Not the comment, which may speak of prices: technicians read requests.
      note: number,
      requestedBy: name,
    });
  }

  await mailBuyers(context, quote.dealerId, (language) => {
    const values = { number, name, customer: customer.name, total: dollars(quote.total, language) };
    return {
      subject: translate(`licensing:answer-mail.${state}.subject`, language, values),
      paragraphs: [
        translate(`licensing:answer-mail.${state}.text`, language, values),
        comment,
      ].filter(Boolean),
      action: {
        label: translate('licensing:answer-mail.button', language),
        path: licenseLinks.quote(id),
      },
    };
  });
}
