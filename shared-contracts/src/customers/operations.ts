import { z } from 'zod';
import { id, idParams, listOperations, timestamp } from '../schema';
import type { Operation } from '../schema';
import { ACCESS_LEVELS, CUSTOMER_STAGES } from './states';

const customer = z.object({
  id,
  name: z.string(),
  contact_name: z.string(),
  email: z.string(),
  phone: z.string().nullable(),
  city: z.string().nullable(),
  state: z.string().nullable(),
  stage: z.enum(CUSTOMER_STAGES),
  access: z.enum(ACCESS_LEVELS),
  sites: z.int(),
  cameras: z.int(),
  cameras_online: z.int().nullable().describe('Null while access is restricted'),
  created_at: timestamp,
});
export type Customer = z.output<typeof customer>;

const site = z.object({
  id,
  name: z.string(),
  customer_id: id,
  customer_name: z.string(),
  timezone: z.string(),
});
export type Site = z.output<typeof site>;

export const customerOperations = {
  ...listOperations('/cf/v1/dealer-management/customers', {
    of: 'customers',
    access: 'signedIn',
    row: customer,
    filters: { id, stage: z.enum(CUSTOMER_STAGES), access: z.enum(ACCESS_LEVELS) },
    sorts: ['name', 'sites', 'cameras', 'created_at'],
    defaultSort: 'name',
  }),
  'GET /cf/v1/dealer-management/customers/{id}': {
    summary: 'Read a customer',
    access: 'signedIn',
    params: idParams,
    response: customer,
  },
  ...listOperations('/cf/v1/dealer-management/sites', {
    of: 'sites',
    access: 'signedIn',
    row: site,
    filters: { id, customerId: id },
    sorts: ['name'],
    defaultSort: 'name',
  }),
} as const satisfies Record<string, Operation>;
