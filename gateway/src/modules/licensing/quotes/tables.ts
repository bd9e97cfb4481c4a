import type { Quote, QuoteState } from '@portal/shared-contracts/quotes';
import { date, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../../../platform';

export type QuoteLine = Quote['lines'][number] & {
  productId: string;
  /** The partner price. It is for the dealer's eyes only. */
  unitCost: number;
  /** For a renewal: the licenses that it follows. */
  renews: string[] | null;
};

export const quotes = pgTable('quotes', {
  id: primaryId(),
  dealerId: uuid().notNull(),
  customerId: uuid().notNull(),
  number: integer().notNull(),
  /** As last set. Read `quoteState`, which knows about expiry. */
  state: text().$type<QuoteState>().notNull(),
  lines: jsonb().$type<QuoteLine[]>().notNull(),
  total: integer().notNull(),
  note: text().notNull(),
  validThrough: date().notNull(),
  /** The moment when `validThrough` is over for the quote's author. */
  expiresAt: instant().notNull(),
  createdBy: text().notNull(),
  createdAt: instant().notNull(),
  sentAt: instant(),
  answeredBy: text(),
  answeredAt: instant(),
  answerComment: text().notNull().default(''),
});
