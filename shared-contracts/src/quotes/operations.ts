import { z } from 'zod';
import { REQUEST_STATES } from '../license-requests/states';
import { named, productFields, quantity, sku } from '../licenses/fields';
import { renewalPeriod } from '../renewals/fields';
import { MAX_NOTE_LENGTH, MAX_ORDER_CENTS } from '../rules';
import { cents, day, id, idParams, language, listOperations, text, timestamp } from '../schema';
import type { Operation } from '../schema';
import {
  DEFAULT_QUOTE_DAYS,
  MAX_QUOTE_DAYS,
  MAX_QUOTE_LINES,
  QUOTE_LINE_KINDS,
  QUOTE_STATES,
} from './states';

const kind = z.enum(QUOTE_LINE_KINDS);

const quote = z.object({
  id,
  number: z.string(),
  state: z.enum(QUOTE_STATES),
  customer: named.extend({ email: z.string() }),
  lines: z.array(
    z.object({
      kind,
      ...productFields,
      quantity: z.int(),
      unit_price: cents,
      amount: cents,
      ends: z
        .object({ first: day, last: day })
        .nullable()
        .describe('For a renewal: when the licenses that it follows end'),
    }),
  ),
  total: cents,
  cost: cents.describe('At the partner prices of the day it was made. The customer never sees it'),
  note: z.string(),
  valid_through: day,
  created_by: z.string(),
  created_at: timestamp,
  sent_at: timestamp.nullable(),
  answer: z.object({ by: z.string(), at: timestamp, comment: z.string() }).nullable(),
  requests: z
    .array(z.object({ id, ...productFields, quantity: z.int(), state: z.enum(REQUEST_STATES) }))
    .describe('Accepting raises one for each line'),
});
export type Quote = z.output<typeof quote>;

const option = z.object({
  ...productFields,
  on_sale: z.boolean(),
  due: z.int().describe("The customer's licenses that end in the period"),
  partner_price: cents,
  unit_price: cents.describe('The price last quoted to this customer, or else the MSRP'),
});
export type QuoteOption = z.output<typeof option>;

const onQuote = { access: 'quotes', params: idParams } as const;

export const quoteOperations = {
  ...listOperations('/cf/v1/dealer-management/quotes', {
    of: 'quotes',
    access: 'quotes',
    row: quote,
    filters: { state: z.enum(QUOTE_STATES), customerId: id },
    sorts: ['number', 'valid_through', 'total'],
    defaultSort: '-number',
  }),
  'GET /cf/v1/dealer-management/quote_options': {
    summary: 'List what a customer can be quoted for, with suggested prices',
    access: 'quotes',
    query: renewalPeriod.extend({ customer_id: id }),
    response: z.object({ results: z.array(option) }),
  },
  'POST /cf/v1/dealer-management/quotes': {
    summary: 'Draft a quote. A renewal line is for the licenses that end first in the period',
    access: 'quotes',
    body: z.strictObject({
      customer_id: id,
      ...renewalPeriod.shape,
      lines: z
        .array(
          z.strictObject({ kind, sku, quantity, unit_price: cents.min(0).max(MAX_ORDER_CENTS) }),
        )
        .min(1)
        .max(MAX_QUOTE_LINES),
      valid_days: z.int().min(1).max(MAX_QUOTE_DAYS).default(DEFAULT_QUOTE_DAYS),
      note: text(MAX_NOTE_LENGTH).default('').describe('The customer reads it'),
      replaced_quote_id: id.optional().describe('The quote that this revises, which is withdrawn'),
    }),
    response: quote,
  },
  'GET /cf/v1/dealer-management/quotes/{id}': {
    ...onQuote,
    summary: 'Read a quote',
    response: quote,
  },
  'GET /cf/v1/dealer-management/quotes/{id}/pdf': {
    ...onQuote,
    summary: "Download a quote as the customer gets it, by default in the customer's language",
    query: z.object({ lang: language.optional() }),
    produces: 'application/pdf',
    response: z.string(),
  },
  'POST /cf/v1/dealer-management/quotes/{id}/send': {
    ...onQuote,
    summary: "Mail a quote to the customer's primary contact, or mail it again",
    response: quote,
  },
  'POST /cf/v1/dealer-management/quotes/{id}/withdraw': {
    ...onQuote,
    summary: 'Withdraw a quote that is still open',
    response: quote,
  },
} as const satisfies Record<string, Operation>;
