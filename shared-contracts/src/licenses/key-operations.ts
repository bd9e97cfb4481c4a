import { z } from 'zod';
import { done, id, listOperations, requiredText, timeFilters, timestamp } from '../schema';
import type { Operation } from '../schema';
import { productFields, quantity, sku } from './fields';

const redeemedKey = z.object({
  id,
  ending: z.string().describe("The key's last four characters; the rest is stored hashed"),
  ...productFields,
  quantity: z.int(),
  redeemed_by: z.string(),
  redeemed_at: timestamp,
});

const key = z.strictObject({ key: requiredText(200) });

export const keyOperations = {
  ...listOperations('/cf/v1/dealer-management/redeemed_keys', {
    of: 'redeemed license keys',
    access: 'purchases',
    row: redeemedKey,
    filters: timeFilters,
    sorts: ['redeemed_at', 'quantity'],
    defaultSort: '-redeemed_at',
  }),
  'POST /cf/v1/dealer-management/redeemed_keys': {
    summary: 'Redeem a license key, whatever its case, spaces or dashes',
    access: 'purchases',
    body: key,
    response: z.object({ id, ...productFields, quantity: z.int() }),
  },
  'POST /platform/v1/license_keys': {
    summary: 'Issue license keys, which are shown only this once',
    access: 'operator',
    command: 'issue-license-keys',
    body: z.strictObject({
      sku,
      quantity: quantity.describe('Licenses on each key'),
      count: z.int().min(1).max(500).default(1).describe('How many keys'),
    }),
    response: z.object({ keys: z.array(z.string()) }),
  },
  'POST /platform/v1/license_keys/revoke': {
    summary: 'Revoke a license key that nobody has redeemed',
    access: 'operator',
    command: 'revoke-license-key',
    body: key,
    response: done,
  },
} as const satisfies Record<string, Operation>;
