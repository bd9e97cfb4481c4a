import { z } from 'zod';
import { MAX_ASSIGNED_CUSTOMERS } from '../rules';
import { done, id, idParams, listOperations, requiredLine, saying, timestamp } from '../schema';
import type { Operation } from '../schema';
import { KEY_ACCESS, KEY_STATES, MAX_KEY_NAME_LENGTH } from './states';

const apiKey = z.object({
  id,
  name: z.string(),
  access: z.enum(KEY_ACCESS),
  state: z.enum(KEY_STATES),
  ending: z.string().describe("The secret's last four characters"),
  customers: z
    .array(z.object({ id, name: z.string() }))
    .nullable()
    .describe('Null for every customer'),
  created_by: z.string(),
  created_at: timestamp,
  expires_at: timestamp.nullable(),
  last_used_at: timestamp.nullable().describe('To the minute'),
});
export type ApiKey = z.output<typeof apiKey>;

const newKey = z.object({
  name: requiredLine(MAX_KEY_NAME_LENGTH),
  access: z.enum(KEY_ACCESS),
  customer_ids: z
    .array(id)
    .min(1)
    .max(MAX_ASSIGNED_CUSTOMERS)
    .nullish()
    .describe('Limits the key to what a technician with these customers can do'),
  expires_at: z.iso
    .datetime({ offset: true })
    .refine((given) => given < '3000', saying('validation.year'))
    .nullish(),
});

export const apiKeyOperations = {
  ...listOperations('/cf/v1/dealer-management/api_keys', {
    of: 'API keys',
    access: 'admin',
    row: apiKey,
    filters: {},
    sorts: ['name', 'created_at'],
    defaultSort: '-created_at',
  }),
  'POST /cf/v1/dealer-management/api_keys': {
    summary: 'Create an API key',
    access: 'admin',
    needsProof: true,
    body: newKey,
    response: z.object({
      id,
      secret: z.string().describe('A bearer token. It is shown only here'),
    }),
  },
  'DELETE /cf/v1/dealer-management/api_keys/{id}': {
    summary: 'Revoke an API key, from its next call on',
    access: 'admin',
    needsProof: true,
    params: idParams,
    response: done,
  },
} as const satisfies Record<string, Operation>;
