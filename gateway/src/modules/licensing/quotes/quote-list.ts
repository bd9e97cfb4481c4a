import { licenseName } from '@portal/shared-contracts/licenses';
import { QUOTE_STATE_LABELS } from '@portal/shared-contracts/quotes';
import { licenseLinks } from '@portal/shared-contracts/routes';
import { and, eq, inArray, or, sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { contains, detailLine, equals, everyWord, isOneOf, scopeHint } from '../../../platform';
import type { DealerContext, ListOf, SearchSource } from '../../../platform';
import { customersNamed } from '../../customers';
import { licenseRequests } from '../license-requests/tables';
import { catalogueOrder, productColumns } from '../licenses/catalogue';
import { products } from '../licenses/tables';
import { quoteNumber, quoteState, selectQuotes } from './rows';
import { quotes } from './tables';

const mentions = (text: string | undefined, { actor }: DealerContext): SQL | undefined =>
  everyWord(text, (word) =>
    or(contains(word, quoteNumber), inArray(quotes.customerId, customersNamed(word, actor))),
  );

export const quoteList: ListOf<'GET /cf/v1/dealer-management/quotes'> = {
  table: quotes,

  where: ({ state, customerId, q }, context) =>
    and(
      state && eq(quoteState(context.now), state),
      equals(quotes.customerId, customerId),
      mentions(q, context),
    ),

  sorts: () => ({ number: quotes.number, valid_through: quotes.validThrough, total: quotes.total }),

  async load(ids, context) {
    const { id, quoteId, quantity, state, productId } = licenseRequests;
    const requests = await context.db
      .select({ id, quoteId, quantity, state, ...productColumns })
      .from(licenseRequests)
      .innerJoin(products, eq(products.id, productId))
      .where(isOneOf(quoteId, ids))
      .orderBy(catalogueOrder, id);

    return (await selectQuotes(context, isOneOf(quotes.id, ids))).map((quote) => ({
      ...quote,
      cost: quote.lines.reduce((sum, line) => sum + line.quantity * line.unitCost, 0),
      valid_through: quote.validThrough,
      created_by: quote.createdBy,
      created_at: quote.createdAt,
      sent_at: quote.sentAt,
      answer: quote.answeredAt && {
        by: quote.answeredBy ?? '',
        at: quote.answeredAt,
        comment: quote.answerComment,
      },
      requests: requests.filter((request) => request.quoteId === quote.id),
    }));
  },

  csv: [
    ['licensing:column.quote', (row) => row.number],
    ['licensing:column.customer', (row) => row.customer.name],
    ['licensing:column.status', (row, language) => QUOTE_STATE_LABELS[row.state][language]],
    [
      'licensing:column.licenses',
      (row, language) =>
        row.lines.map((line) => `${line.quantity} × ${licenseName(line, language)}`).join('; '),
    ],
    ['licensing:column.total', (row) => ({ cents: row.total })],
    ['licensing:column.cost', (row) => ({ cents: row.cost })],
    ['licensing:column.margin', (row) => ({ cents: row.total - row.cost })],
    ['licensing:column.valid-through', (row) => row.valid_through],
    ['licensing:column.note', (row) => row.note],
  ],
};

export const quoteSearch: SearchSource = {
  kind: 'quote',
  gate: 'quotes',
  listLink: (q) => licenseLinks.quotes({ q }),
  find: (text, context) => sql`select ${quotes.id} from ${quotes}
    where ${and(scopeHint(quotes, context.actor), mentions(text, context))}
    order by ${quotes.number} desc`,
  load: async (ids, context) =>
    (await selectQuotes(context, isOneOf(quotes.id, ids))).map(
      ({ id, number, state, customer }) => ({
        id,
        title: number,
        detail: detailLine(QUOTE_STATE_LABELS[state][context.language], customer.name),
        link: licenseLinks.quote(id),
      }),
    ),
};
