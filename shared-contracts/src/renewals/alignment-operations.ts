import { z } from 'zod';
import { productFields } from '../licenses/fields';
import { day, id, text } from '../schema';
import type { Operation } from '../schema';

const alignment = z.object({
  ends_on: day.nullable().describe('The common last day, or null if no license is running'),
  lines: z.array(
    z.object({
      ...productFields,
      quantity: z.int(),
      ends_on: day.describe('Before the alignment'),
      days: z.int().describe('What each of them gains. Negative for a loss'),
    }),
  ),
  overdue: z.int().describe('Licenses in grace, which are left out'),
  fingerprint: z.string().describe('Changes when the terms or the common day do'),
});
export type Alignment = z.output<typeof alignment>;

export const alignmentOperations = {
  'GET /cf/v1/dealer-management/term_alignments/preview': {
    summary: "Say which one end date a customer's running licenses add up to",
    access: 'purchases',
    query: z.object({ customer_id: id }),
    response: alignment,
  },
  'POST /cf/v1/dealer-management/term_alignments': {
    summary: "Give a customer's running licenses one end date. It is free, and can't be undone",
    access: 'purchases',
    body: z.strictObject({ customer_id: id, fingerprint: text(64).describe("The preview's") }),
    response: z.object({ ends_on: day }),
  },
} as const satisfies Record<string, Operation>;
