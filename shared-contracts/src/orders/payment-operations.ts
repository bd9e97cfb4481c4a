import { z } from 'zod';
import { done, givenDay, id, idParams, timestamp } from '../schema';
import { checkReport } from '../operations/system';
import type { Operation } from '../schema';

const mismatch = z.object({
  id,
  subject: z.enum([
    'account',
    'subscription',
    'invoice',
    'charge',
    'earnings',
    'transfer',
    'checkout',
    'order',
  ]),
  reference: z.string().describe("Its id at the provider, an order's number, or else our own id"),
  problem: z.string(),
  found_at: timestamp,
});
export type PaymentMismatch = z.output<typeof mismatch>;

export const paymentOperations = {
  'GET /platform/v1/stripe/check': {
    summary: "Check Stripe's key, account and webhook endpoints, and say what to change",
    access: 'operator',
    command: 'check-stripe',
    response: checkReport,
  },
  'POST /platform/v1/reconciliations': {
    summary: "Start comparing the books with the payment provider's, as happens by itself",
    access: 'operator',
    command: 'reconcile',
    body: z.strictObject({ since: givenDay.optional().describe('Go back to this day') }),
    response: done,
  },
  'GET /platform/v1/payment_mismatches': {
    summary:
      "List the oldest 200 things that reconciling with the payment provider couldn't settle",
    access: 'operator',
    command: 'list-mismatches',
    response: z.object({
      checked_at: timestamp.nullable().describe('When the last complete comparison started'),
      total: z.int(),
      results: z.array(mismatch),
    }),
  },
  'DELETE /platform/v1/payment_mismatches/{id}': {
    summary: 'Hide a mismatch, until its problem changes',
    access: 'operator',
    command: 'dismiss-mismatch',
    params: idParams,
    response: done,
  },
} as const satisfies Record<string, Operation>;
