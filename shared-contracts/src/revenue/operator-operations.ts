import { z } from 'zod';
import { cents, done, id, idParams, requiredText } from '../schema';
import type { Operation } from '../schema';
import { MAX_PLAN_PRICE } from './states';

const planFields = z.strictObject({
  name_en: requiredText(60),
  name_zh: requiredText(60),
  description_en: requiredText(300),
  description_zh: requiredText(300),
  price: cents.min(1).max(MAX_PLAN_PRICE).describe('Cents for one camera and one month'),
  platform_rate_bps: z.int().min(0).max(10_000).describe('3000 is 30%'),
  is_default: z.boolean().optional(),
  is_retired: z.boolean().optional().describe('Takes no new offers'),
});
const storedPlan = z.object({ id, ...planFields.required().shape });

export const revenueOperatorOperations = {
  'GET /platform/v1/plans': {
    summary: 'List the subscription plans',
    access: 'operator',
    command: 'list-plans',
    response: z.object({ results: z.array(storedPlan) }),
  },
  'POST /platform/v1/plans': {
    summary: 'Publish a subscription plan',
    access: 'operator',
    command: 'create-plan',
    body: planFields,
    response: storedPlan,
  },
  'PATCH /platform/v1/plans/{id}': {
    summary: 'Change a plan: its price for new offers, its rate for new invoices',
    access: 'operator',
    command: 'change-plan',
    params: idParams,
    body: planFields.partial(),
    response: storedPlan,
  },
  'POST /platform/v1/payments/{transaction}/refunds': {
    summary: 'Refund a subscription payment, in whole or in part',
    access: 'operator',
    command: 'refund-payment',
    params: z.object({ transaction: requiredText(255).describe("The payment's transaction id") }),
    body: z.strictObject({
      amount: cents.min(1),
      reference: requiredText(64).describe('A repeat with the same reference refunds nothing more'),
    }),
    response: done,
  },
} as const satisfies Record<string, Operation>;
