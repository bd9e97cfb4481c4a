import { z } from 'zod';
import { cents, id, listOperations } from '../schema';
import type { Operation } from '../schema';

const plan = z.object({
  id,
  name: z.string(),
  description: z.string(),
  is_default: z.boolean(),
  price: cents.describe('For one camera and one month'),
  platform_rate_bps: z.int().describe("The platform's part, in hundredths of a percent"),
  dealer_net: cents.describe('What the dealer keeps of `price`'),
});
export type Plan = z.output<typeof plan>;

export const revenueOperations = {
  ...listOperations('/cf/v1/dealer-management/plans', {
    of: 'subscription plans',
    access: 'revenue',
    row: plan,
    filters: {},
    sorts: ['price', 'name'],
    defaultSort: 'price',
  }),
} as const satisfies Record<string, Operation>;
