import { z } from 'zod';
import { id, listOperations } from '../schema';
import type { Operation } from '../schema';
import { LICENSE_TYPES } from './states';

const poolEntry = z.object({
  id,
  sku: z.string(),
  type: z.enum(LICENSE_TYPES),
  years: z.int(),
  acquired: z.int().describe('Always available + assigned + expired + void'),
  available: z.int(),
  assigned: z.int(),
  expired: z.int(),
  void: z.int(),
});
export type PoolEntry = z.output<typeof poolEntry>;

export const licenseOperations = {
  ...listOperations('/cf/v1/dealer-management/license_pool', {
    of: 'license counts by type and term',
    access: 'signedIn',
    row: poolEntry,
    filters: {
      type: z.enum(LICENSE_TYPES),
      years: z.coerce.number<number>().int().min(1).max(100),
    },
    sorts: ['sku', 'years', 'available', 'assigned'],
    defaultSort: 'sku',
  }),
} as const satisfies Record<string, Operation>;
