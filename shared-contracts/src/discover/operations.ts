import { z } from 'zod';
import { id, idParams, listOperations, timestamp } from '../schema';
import type { Operation } from '../schema';
import { RESOURCE_KINDS } from './states';

const resource = z.object({
  id,
  kind: z.enum(RESOURCE_KINDS),
  title: z.string(),
  summary: z.string(),
  updated_at: timestamp,
});
export type Resource = z.output<typeof resource>;

const section = z.object({
  heading: z.string(),
  text: z.string().optional(),
  steps: z.array(z.string()).optional(),
});
export type ResourceSection = z.output<typeof section>;

export const discoverOperations = {
  ...listOperations('/cf/v1/dealer-management/resources', {
    of: "resources and how-to guides, in the request's language",
    access: 'signedIn',
    row: resource,
    filters: { kind: z.enum(RESOURCE_KINDS) },
    sorts: ['position', 'title', 'updated_at'],
    defaultSort: 'position',
  }),
  'GET /cf/v1/dealer-management/resources/{id}': {
    summary: "Read a resource, in the request's language",
    access: 'signedIn',
    params: idParams,
    response: resource.extend({ sections: z.array(section) }),
  },
} as const satisfies Record<string, Operation>;
