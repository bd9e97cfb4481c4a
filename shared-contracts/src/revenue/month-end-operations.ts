import { z } from 'zod';
import { month } from '../alerts/month';
import { cents, id, language, listOperations } from '../schema';
import type { Operation } from '../schema';
import { cameraCheck } from './schemas';

const access = 'revenue';
const askedMonth = month.describe(
  "Such as 2026-03. This month in the user's time zone, unless given",
);

const figures = {
  month,
  dealer_net: cents.describe("The month's earnings, after the refunds that were posted in it"),
  license_cost: cents.describe("The month's share, by day, of what was paid for the licenses"),
  margin: cents.describe('`dealer_net` - `license_cost`'),
  licenses: z.int().describe('Those whose term has a day in the month'),
  unpriced_licenses: z.int().describe('Those of `licenses` that came from keys, and count as free'),
};

export const monthEndOperations = {
  ...listOperations('/cf/v1/dealer-management/margins', {
    of: 'the customers who have a payment or a license in a month, with their margins',
    access,
    row: z.object({
      id: id.describe("The customer's"),
      name: z.string(),
      ...figures,
      subscribed_cameras: z
        .int()
        .nullable()
        .describe('From the next cycle, as of today. Null without a subscription that renews'),
      ...cameraCheck,
    }),
    filters: { month: askedMonth, flag: z.enum(['undersubscribed', 'loss']) },
    sorts: ['name', 'dealer_net', 'license_cost', 'margin'],
    defaultSort: '-dealer_net',
  }),
  'GET /cf/v1/dealer-management/margins/summary': {
    summary: "Read the totals of a month's margins",
    access,
    query: z.object({ month: askedMonth.optional() }),
    response: z.object({
      ...figures,
      unallocated_license_cost: cents.describe(
        'Of licenses whose customer was discarded. It is in no row, and not in `license_cost`',
      ),
    }),
  },
  'GET /cf/v1/dealer-management/statements/pdf': {
    summary: "Download a month's statement",
    access,
    query: z.object({ month, lang: language.optional() }),
    produces: 'application/pdf',
    response: z.string(),
  },
} as const satisfies Record<string, Operation>;
