import { z } from 'zod';
import { named, productFields } from '../licenses/fields';
import { QUOTE_STATES } from '../quotes/states';
import { MAX_PAGE_SIZE, MAX_REFERENCE_NUMBER_LENGTH } from '../rules';
import { cents, day, id, idParams, listOperations, text } from '../schema';
import type { Operation } from '../schema';
import { alignmentOperations } from './alignment-operations';
import { renewalPeriod } from './fields';
import { RENEWAL_SKIPS } from './states';

export type RenewalPeriod = z.output<typeof renewalPeriod>;

const amounts = {
  licenses: z.int(),
  cost: cents.describe("Whole US cents, at today's partner prices"),
  list_price: cents.describe("Whole US cents, at today's MSRP"),
  margin: cents.describe('The list price less the cost'),
};

const customerRenewal = named.extend({
  ...amounts,
  endings: z
    .array(z.object({ ...productFields, ends_on: day, quantity: z.int() }))
    .describe('The earliest first'),
  overdue: z.int().describe('Those that have ended, and are in grace'),
  on_order: z.int().describe('Those that an unpaid order will renew'),
  quote: z
    .object({ id, number: z.string(), state: z.enum(QUOTE_STATES) })
    .nullable()
    .describe('The newest quote for any of them, unless it was withdrawn'),
});
export type CustomerRenewal = z.output<typeof customerRenewal>;

const selection = renewalPeriod.extend({
  customer_ids: z.array(id).min(1).max(MAX_PAGE_SIZE).optional().describe('Otherwise, all'),
});

const plan = z.object({
  customers: z.array(named.extend(amounts)).describe('What would be renewed for each'),
  lines: z.array(
    z.object({ ...productFields, from_pool: z.int(), to_buy: z.int(), amount: cents }),
  ),
  to_pay: cents,
  on_order: z.int().describe('Left out, because an unpaid order will renew them'),
  left: z
    .int()
    .describe("Those that stay due, because the pool lacks them and they can't be bought"),
  fingerprint: z.string().describe('Changes when the cameras, their terms or the amount to pay do'),
});
export type RenewalPlan = z.output<typeof plan>;

const orderRenewals = z.object({
  ordered: z.int().describe('0 for an order that was not placed for renewals'),
  renewed: z.int(),
  skipped: z
    .array(z.object({ id, camera: named, customer: named, reason: z.enum(RENEWAL_SKIPS) }))
    .describe('The licenses that were bought for these stay in the pool'),
});
export type OrderRenewals = z.output<typeof orderRenewals>;

export const renewalOperations = {
  ...listOperations('/cf/v1/dealer-management/customer_renewals', {
    of: 'customers with licenses that end in a period',
    access: 'purchases',
    row: customerRenewal,
    filters: { ...renewalPeriod.shape, customerId: id },
    sorts: ['ends_on', 'name', 'cost', 'list_price', 'margin'],
    defaultSort: 'ends_on',
  }),
  'GET /cf/v1/dealer-management/customer_renewals/summary': {
    summary: 'Add up the licenses that end in a period',
    access: 'purchases',
    query: renewalPeriod.extend({ customerId: id.optional() }),
    response: z.object({
      from: day.nullable().describe('Null when the period includes all that is overdue'),
      through: day,
      customers: z.int(),
      ...amounts,
    }),
  },
  'GET /cf/v1/dealer-management/customer_renewals/preview': {
    summary: 'Say what renewing these customers would take from the pool, and would cost',
    access: 'purchases',
    query: selection,
    response: plan,
  },
  'POST /cf/v1/dealer-management/customer_renewals': {
    summary: 'Renew from the pool, and order the shortfall. Paying that order renews the rest',
    access: 'purchases',
    body: z.strictObject({
      ...selection.shape,
      fingerprint: text(64).describe("The preview's, so that a repeat can't renew or order twice"),
      reference_number: text(MAX_REFERENCE_NUMBER_LENGTH).default('').describe("The order's"),
    }),
    response: z.object({
      renewed: z.int(),
      order_id: id.nullable().describe('`POST /orders/{id}/payment` gives its payment page'),
    }),
  },
  'GET /cf/v1/dealer-management/orders/{id}/renewals': {
    summary: 'Say what became of the renewals that an order was placed for',
    access: 'purchases',
    params: idParams,
    response: orderRenewals,
  },
  ...alignmentOperations,
} as const satisfies Record<string, Operation>;
